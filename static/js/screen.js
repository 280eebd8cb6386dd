// The big screen follows the table, fits whatever it shows to the glass, and plays roll calls one after another.
"use strict";

{
  const [POLL_MS, CALL_MS, SMALLEST] = [1000, 3200, 0.55];
  const [screen, calls, trouble] = ["screen", "calls", "trouble"].map((id) => document.getElementById(id));
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const crawls = new WeakMap();
  let calling = Promise.resolve();

  /** Nobody can scroll a television. What is too long is shrunk, and if that is not enough it crawls. */
  const fit = () => {
    for (const frame of screen.querySelectorAll("[data-fit]")) {
      const content = frame.firstElementChild;
      const over = () => content.getBoundingClientRect().height - frame.clientHeight;
      let zoom = (content.style.zoom = 1);
      while (over() > 1 && zoom > SMALLEST) content.style.zoom = zoom -= 0.05;
      const [distance, was] = [Math.round(over() / zoom), crawls.get(content)];
      if (was?.distance === distance) continue;
      was?.crawl?.cancel();
      const frames = { translate: ["0 0", "0 0", `0 ${-distance}px`, `0 ${-distance}px`], offset: [0, 0.15, 0.85, 1] };
      crawls.set(content, { distance, crawl: distance > 2 ? content.animate(frames, { duration: 12000 + distance * 40, iterations: Infinity }) : null });
    }
  };

  const call = async (html) => {
    if (document.hidden) return;
    calls.innerHTML = html;
    await pause(CALL_MS);
    calls.replaceChildren();
  };

  const follow = async () => {
    const { url, version } = screen.dataset;
    try {
      const response = await fetch(`${url}?version=${version}`, { signal: AbortSignal.timeout(8000) });
      if (response.status === 404) return screen.replaceChildren(document.getElementById("revoked").content);
      if (response.status === 200) {
        const update = await response.json();
        for (const html of update.calls) calling = calling.then(() => call(html));
        await htmx.swap({ target: screen, text: update.html, swap: "innerMorph", sourceElement: document.body });
        screen.dataset.version = update.version;
        fit();
      }
      trouble.hidden = response.ok;
    } catch {
      trouble.hidden = false;
    }
    setTimeout(follow, POLL_MS);
  };

  addEventListener("resize", fit);
  document.addEventListener("load", fit, true); // a picture
  document.fonts.ready.then(fit);
  follow();
}
