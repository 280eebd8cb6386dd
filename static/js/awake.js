// Keeps the screen on while the page holds a `data-awake` mark. Plain HTTP has no wake lock.
"use strict";

if (navigator.wakeLock) {
  let lock = null;
  let settled = Promise.resolve();

  const follow = async () => {
    const wanted = !document.hidden && document.querySelector("[data-awake]");
    const held = lock && !lock.released; // The browser takes it back from a hidden tab.
    if (wanted && !held) lock = await navigator.wakeLock.request("screen").catch(() => null); // refused on a low battery
    if (!wanted && held) await lock.release();
  };
  const check = () => (settled = settled.then(follow));

  new MutationObserver(check).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-awake"] });
  document.addEventListener("visibilitychange", check);
  document.addEventListener("click", check); // Safari may grant it only after a tap.
  check();
}
