// Playing by keyboard: shortcuts and their list, and a focus that outlives the control that had it.
"use strict";

{
  const dialog = document.getElementById("dialog");
  const mainAction = () => document.querySelector("[data-key=enter]");

  henshin.on("click", "[data-keys]", () => {
    const { element } = henshin;
    const rows = [...document.querySelectorAll("[data-key]")].map((control) => {
      const words = control.ariaLabel ?? control.firstChild.textContent;
      return element("li", "spread", words[0].toUpperCase() + words.slice(1), element("kbd", "", control.dataset.key));
    });
    const title = Object.assign(element("h2", "", "Keys"), { id: "dialog-title" });
    document.getElementById("dialog-body").replaceChildren(title, element("ul", "rows", ...rows));
    dialog.showModal();
  });

  // A control names its key in data-key. Enter on a control reached by Tab presses that control instead.
  let tabbing = false;
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbing = true;
    const typing = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select");
    if (typing && event.key === "Escape" && !dialog.open) typing.blur();
    if (typing || document.querySelector("dialog[open]") || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && tabbing && event.target.closest("a, button, summary, form input")) return;
    const control = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!control) return;
    event.preventDefault();
    // After any shortcut, and any dialog that it opens, the ring is on what Enter will press.
    mainAction()?.focus({ preventScroll: true });
    if (control.matches("textarea")) control.focus();
    else control.click();
  });

  henshin.on("keydown", "dialog form textarea", (box, event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
  });

  // Real dice that are in no form go to the button that sends them. Where several would, the choice is left to make.
  henshin.on("keydown", ".prompt input:not(form *, [type=checkbox], [type=radio])", (field, event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const senders = [...field.closest(".prompt").querySelectorAll("button[hx-include]")].filter((button) => field.closest(button.getAttribute("hx-include")));
    if (senders.length === 1) senders[0].click();
    else senders[0]?.focus();
  });

  // The focused control and everything around it, as they were before any update.
  let trail = [];
  document.addEventListener("focusin", (event) => {
    if (!event.target.closest("dialog")) trail = event.target.matches(":focus-visible") ? event.composedPath() : [];
  });
  document.addEventListener("pointerdown", () => ([tabbing, trail] = [false, []]));

  // A player's focus goes to the panel, not to its next button, where a doubled key would make another move.
  const refocus = () => {
    const [lost] = trail;
    if (!lost || document.querySelector("dialog[open]") || lost.getClientRects().length) return;
    const around = trail.find((part) => part.isConnected && part !== lost);
    const heir = (around.closest("#stage") && mainAction()) ?? around.closest("[tabindex]");
    trail = [];
    heir?.focus({ preventScroll: true });
  };
  new MutationObserver(refocus).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}
