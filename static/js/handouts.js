// A handout opens by itself, once on each device. It waits for anyone who is typing or in a dialog.
"use strict";

{
  const offer = () => {
    const button = document.querySelector("[data-handout]");
    const busy = document.querySelector("dialog[open]:not(:has(.handout-title))") || document.querySelector(":focus:is(input, textarea, select)")?.value;
    if (!button || busy || henshin.drafts.get("handout") === button.dataset.handout) return;
    henshin.drafts.set("handout", button.dataset.handout);
    htmx.ajax("GET", button.getAttribute("hx-get"), { source: document.body, target: "#dialog-body" });
  };
  new MutationObserver(offer).observe(document.getElementById("dock"), { childList: true, subtree: true, attributeFilter: ["data-handout"] });
  addEventListener("DOMContentLoaded", offer);
  henshin.on("click", "[data-handout]", (button) => henshin.drafts.set("handout", button.dataset.handout));
}
