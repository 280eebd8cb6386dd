// Every htmx POST: its token, its one-time key, retries on a bad connection, and showing a refusal.
"use strict";

henshin.csrf = () => {
  const name = `${document.body.dataset.csrfCookie}=`;
  return document.cookie.split("; ").find((cookie) => cookie.startsWith(name))?.slice(name.length) ?? "";
};

// Plain HTTP has no crypto.randomUUID.
henshin.newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");

/** The server's own sentence if it sent one. */
henshin.reason = (response, text) =>
  response.headers.get("Content-Type")?.startsWith("text/plain")
    ? text
    : `The server could not do that (error ${response.status}). Reload the page and try again.`;

/** Show why something was not done, beside the control if it is in a form or the dialog. */
henshin.refuse = (control, message) => {
  const place = control?.isConnected && control.offsetParent && control.closest("dialog form, [data-errors], dialog li, #dialog-body");
  if (!place) return henshin.toast(message, "error");
  const error = place.appendChild(henshin.element("p", "form-error", message));
  error.setAttribute("role", "alert");
  error.scrollIntoView({ block: "nearest" });
};

/** Neither a proxy's error nor a full queue says whether an earlier try was taken. */
henshin.heard = (response) => response.status < 500 && response.status !== 429;

/** A POST outside htmx: its response and text, or null where the server may not have had it. */
henshin.post = async (url, values, headers = {}, options = {}) => {
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams(values),
      headers: { "X-CSRFToken": henshin.csrf(), "HX-Request": "true", ...headers },
      signal: AbortSignal.timeout(15000),
      ...options,
    });
    return henshin.heard(response) ? { response, text: await response.text() } : null;
  } catch {
    return null;
  }
};

{
  const DOUBLE_TAP_MS = 350;
  const sent = new WeakMap();

  /** The same request from the same control keeps its key until it is answered. */
  const keyFor = (control, request) => {
    const content = `${request.action} ${new URLSearchParams(request.body)}`;
    if (sent.get(control)?.content !== content) sent.set(control, { content, key: henshin.newKey() });
    return sent.get(control).key;
  };

  // The first tap's result can arrive before the second lands, and put another button under the finger.
  let lastTap = { timeStamp: -Infinity };
  document.addEventListener(
    "click",
    (event) => {
      if (!event.target.closest("button[hx-post], form[hx-post] button:not([type=button])")) return;
      const near = Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < 24;
      if (event.detail > 1 || (event.pointerType === "touch" && near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS)) {
        event.preventDefault();
        event.stopPropagation();
      }
      lastTap = event;
    },
    true,
  );

  const persistent = async (url, request) => {
    const answer = await henshin.upTheSocket?.(url, request);
    if (answer) return answer;
    for (let attempt = 0; ; attempt++) {
      try {
        return await fetch(url, request);
      } catch (error) {
        if (request.signal.aborted) throw error;
        if (attempt === 0) henshin.toast("No connection. This will be sent when it is back.");
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
  };

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    // In a split party, a request is for the group of its prompt, sheet or page. A dialog is for its opener's.
    const group = ctx.sourceElement.closest("[data-group]")?.dataset.group ?? "";
    ctx.request.headers["X-Group"] = group;
    if (ctx.target?.id === "dialog-body") ctx.target.dataset.group = group;
    if (ctx.request.method !== "POST") return;
    ctx.request.headers["X-CSRFToken"] = henshin.csrf();
    ctx.request.headers["X-Move-Key"] = keyFor(ctx.sourceElement, ctx.request);
    ctx.fetch = persistent;
    for (const error of document.querySelectorAll(".form-error[role=alert]")) error.remove();
  });

  document.addEventListener("htmx:after:request", (event) => {
    const { sourceElement: control, response, request, text } = event.detail.ctx;
    if (henshin.heard(response)) sent.delete(control);
    if (response.status >= 400) {
      event.preventDefault();
      henshin.refuse(control, henshin.reason(response, text));
    } else if (request.method === "POST") {
      document.dispatchEvent(new CustomEvent("henshin:sent", { detail: { control, request } }));
      control.closest("dialog")?.close();
      // Back must not return to a form that has done its one job.
      const next = control.closest("[data-once]") && response.headers.get("HX-Redirect");
      if (next) {
        event.preventDefault();
        location.replace(next);
      }
    }
  });

  document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
    if (ctx?.request) henshin.refuse(ctx.sourceElement, "The server cannot be reached. Try again when you are connected.");
  });
}
