// What is new: the count in the tab's title, the mark on the Log link, toasts, and how far the log has been read.
"use strict";

{
  const REPORT_MS = 3000;
  const { element } = henshin;
  const { seat } = document.getElementById("live").dataset;
  const log = document.getElementById("log");
  const title = document.title;
  const orderOf = (entry) => Number(entry.dataset.order);
  let [waiting, unread, whispers, readTo, reported, timer] = [0, 0, 0, 0, 0, 0];
  let counted = Number(document.getElementById("live").dataset.readTo);

  const show = () => {
    document.title = waiting + unread ? `(${waiting + unread}) ${title}` : title;
    for (const link of document.querySelectorAll("nav a[href$='/log/']")) {
      link.dataset.unread = unread > 99 ? "99+" : unread || "";
      link.classList.toggle("whispered", whispers > 0 && unread > 0);
    }
  };

  const report = () => {
    timer = 0;
    if (readTo <= reported) return;
    reported = readTo;
    henshin.post(log.dataset.read, { entry: readTo }, {}, { keepalive: true });
  };

  /** Everything down to the bottom of the log's window has been read. */
  const read = () => {
    if (!log?.dataset.read || !log.offsetParent || document.hidden) return;
    const { bottom } = log.getBoundingClientRect();
    const entries = [...log.querySelectorAll(".entry")];
    const last = entries.findLastIndex((entry) => entry.getBoundingClientRect().top < bottom - 8);
    const fresh = entries.slice(0, last + 1).filter((entry) => orderOf(entry) > Math.max(readTo, counted));
    if (fresh.length) readTo = orderOf(fresh.at(-1));
    const finished = last === entries.length - 1 && !log.querySelector("[data-later]");
    unread = finished ? 0 : Math.max(0, unread - fresh.filter((entry) => entry.dataset.author !== seat).length);
    if (finished) whispers = 0;
    timer ||= setTimeout(report, REPORT_MS);
    show();
  };

  const toast = (entries) => {
    for (const entry of entries) {
      entry.removeAttribute("id");
      entry.querySelector(".entry-menu").remove();
    }
    // A whisper stays until it is tapped.
    for (const whisper of entries.filter((entry) => entry.matches(".secret") && entry.querySelector(".words") && entry.dataset.author !== seat)) {
      henshin.toast(whisper, "news lasting");
    }
    const rest = entries.filter((entry) => !entry.isConnected);
    const result = rest.findLast((entry) => entry.querySelector(".working"));
    const shown = [...new Set([result ?? rest.at(-2), rest.at(-1)])].filter(Boolean);
    const more = rest.length > shown.length ? [element("p", "hint", `and ${rest.length - shown.length} more in the log`)] : [];
    // A table that is showing the round needs no second copy, but a screen reader does.
    const inView = result && document.querySelector("#stage .thrown")?.getBoundingClientRect().top > 0;
    if (shown.length) henshin.toast(element("div", "stack", ...shown, ...more), inView ? "visually-hidden" : "news");
  };

  /** Called with each live update, and the entries in it that this page has not had before. */
  henshin.news = (update, entries) => {
    waiting = update.waiting;
    const others = entries.filter((entry) => entry.dataset.author !== seat);
    unread = update.unread?.entries ?? unread + others.length;
    whispers = update.unread?.whispers ?? whispers + others.filter((entry) => entry.matches(".secret")).length;
    if (entries.length && !log?.offsetParent && !document.getElementById("story")) toast(entries);
    show();
    read();
  };

  log?.addEventListener("scroll", read, { passive: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? report() : read()));
  addEventListener("pagehide", report);
}
