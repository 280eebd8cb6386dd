// Keeps the page up to date: by WebSocket where it can, by polling where it cannot, and after any gap.
"use strict";

{
  const SILENCE_MS = 25000;
  const POLL_MS = 2000;
  const indicator = document.getElementById("live");
  const { url, page, seat, role } = indicator.dataset;
  const log = document.getElementById("log");
  let version = Number(indicator.dataset.version);
  let [socket, watchdog, retry, failures, ended, leaving] = [null, 0, 0, 0, false, false];
  let newest = 0;
  let applying = Promise.resolve();

  const setState = (state, words) => {
    indicator.dataset.state = state;
    if (indicator.textContent !== words) indicator.textContent = words;
  };

  // ---- Putting an update into the page

  htmx.registerExtension("leave-edits-alone", {
    htmx_before_morph_node(old, { newNode }) {
      if (old.matches?.("[data-save]")) {
        henshin.receive(old, henshin.rendered(newNode));
        return false;
      }
      if (old.matches?.("select")) {
        // If its choice has gone, it must not fall back to another: a whisper would become public.
        return old !== document.activeElement && [...newNode.options].some((option) => option.value === old.value);
      }
      if (old.matches?.("input, textarea")) return old !== document.activeElement && old.value === old.defaultValue;
      return true;
    },
    htmx_before_morph_attr(element, { attrName, newValue }) {
      if (attrName === "data-pulse") henshin.pulse(element);
      if (attrName === "data-follow") henshin.follow(element, newValue);
      return attrName !== "open" && attrName !== "checked";
    },
  });

  const morph = (target, text, swap) => htmx.swap({ target, text, swap: `${swap} swapEmpty:true`, sourceElement: document.body });

  const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;

  // A piece that is on its way may have been read before these came, so they are placed again once it is in.
  const unplaced = new Map();
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (!ctx.request) return;
    applying = applying.then(async () => {
      for (const item of [...unplaced.values()]) await place(item);
    }).catch(reportError);
  });

  /** Replace, remove or insert one item of a list that is kept in order. */
  const place = async (item) => {
    const [id, order, html, listId = "log"] = item;
    const [existing, list] = [document.getElementById(id), document.getElementById(listId)];
    unplaced.delete(id);
    if (existing) return html.trim() ? morph(existing, html, "outerMorph") : existing.remove();
    if (!list) return unplaced.set(id, item);
    const items = [...list.querySelectorAll(":scope > [data-order]")];
    const next = items.find((item) => Number(item.dataset.order) > order);
    const notLoaded = next ? next === items[0] && list.querySelector(":scope > [data-earlier]") : list.querySelector(":scope > [data-later]");
    if (notLoaded) unplaced.set(id, item);
    else if (html.trim()) htmx.process(list.insertBefore(parse(html), next ?? null));
  };

  /** Not every browser keeps the focus on a field that morphing moves, or keeps it still as what is above it grows. */
  const hold = (field) => {
    if (!field.matches("main input, main textarea")) return () => {};
    const { top } = field.getBoundingClientRect();
    return () => {
      if (!field.isConnected) return;
      if (document.activeElement !== field) field.focus({ preventScroll: true });
      scrollBy({ top: field.getBoundingClientRect().top - top, behavior: "instant" });
    };
  };

  const apply = async (update) => {
    if (update.reload || String(update.seat) !== seat || update.role !== role) return leaving || location.reload();
    if (update.version < version) return;
    const atEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 60;
    const held = hold(document.activeElement);
    const regions = Object.entries(update.regions).map(([id, html]) => [document.getElementById(id), html]);
    const morphing = regions.map(([region, html]) => region && morph(region, html, "innerMorph"));
    held();
    henshin.showDock();
    await Promise.all(morphing);
    if (log) for (const entry of update.entries) await place(entry);
    for (const passage of update.passages) await place(passage);
    if (atEnd && !document.hidden && !log.querySelector("[data-later]")) log.scrollTop = log.scrollHeight;
    document.body.dataset.group = update.group;
    const fresh = update.entries.filter(([, order]) => order > newest).map(([, , html]) => parse(html));
    newest = Math.max(newest, ...update.entries.map(([, order]) => order));
    henshin.news(update, fresh.filter((entry) => !entry.matches(".undone, .edited")));
    indicator.dataset.version = version = update.version;
  };

  const receive = (update) => (applying = applying.then(() => apply(update)).catch(reportError));

  // ---- Moves

  const ANSWER_MS = 1500;
  const LONGEST_MOVE = 16000;
  const awaited = new Map();

  /** A move's answer, as if it had been posted. With none, the caller posts it, and its key makes it act once. */
  henshin.upTheSocket = async (address, { headers, body }) => {
    const [, move] = new URL(address, location).pathname.split(url.replace(/live\/$/, "move/"));
    if (!move || socket?.readyState !== WebSocket.OPEN) return null;
    const [key, group] = [headers["X-Move-Key"], headers["X-Group"] || null];
    const text = JSON.stringify({ key, group, move: move.slice(0, -1), form: String(new URLSearchParams(body)) });
    if (text.length > LONGEST_MOVE) return null;
    const used = socket;
    used.send(text);
    const { redirect, refused, late } = await new Promise((resolve) => {
      awaited.set(key, resolve);
      setTimeout(resolve, ANSWER_MS, { late: true });
    });
    awaited.delete(key);
    if (late && socket === used) lost(); // It may be dead, and would not bring the result either.
    if (refused) return new Response(refused, { status: 422 });
    return redirect === undefined ? null : new Response(null, { status: 204, headers: redirect ? { "HX-Redirect": redirect } : {} });
  };

  // ---- Staying connected

  const query = () => new URLSearchParams({ page, version });

  const end = () => {
    ended = true;
    setState("offline", "Signed out");
    henshin.toast("You are no longer at this table. Sign in again, or open your invite link.", "error");
  };

  const poll = async () => {
    if (ended || socket?.readyState === WebSocket.OPEN) return;
    try {
      const response = await fetch(`${url}?${query()}`, { signal: AbortSignal.timeout(8000) });
      if (response.status === 404) return end();
      receive(await response.json());
      if (socket?.readyState !== WebSocket.OPEN) setState("live", "Live · polling");
    } catch {
      if (socket?.readyState !== WebSocket.OPEN) setState("offline", "Offline");
    }
  };

  const hangUp = () => {
    clearTimeout(retry);
    clearTimeout(watchdog);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = null;
    for (const resolve of awaited.values()) resolve({});
  };

  const lost = () => {
    hangUp();
    if (!failures) setState("offline", "Offline");
    poll();
    retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 8000));
  };

  function connect() {
    hangUp();
    if (ended) return;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${url}?${query()}`);
    socket.binaryType = "arraybuffer";
    watchdog = setTimeout(lost, 5000);
    socket.onclose = lost; // If we were refused, the poll finds out.
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(new TextDecoder().decode(data));
      failures = 0;
      clearTimeout(watchdog);
      watchdog = setTimeout(lost, SILENCE_MS);
      if ("here" in message) setState("live", `Live · ${message.here} here`);
      else if ("answer" in message) awaited.get(message.answer)?.(message);
      else receive(message);
    };
  }

  addEventListener("DOMContentLoaded", () => {
    const first = document.getElementById("first-unread");
    if (log) log.scrollTop = first ? first.offsetTop - 60 : log.scrollHeight;
    connect();
  });
  setInterval(() => failures && !document.hidden && poll(), POLL_MS);
  document.addEventListener("henshin:sent", poll);
  // A socket that slept may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  // Reloading now would cancel the link that is being followed.
  addEventListener("beforeunload", () => {
    leaving = true;
    setTimeout(() => (leaving = false), 5000);
  });
}
