// What every page has: toasts, the one dialog, menus and copy buttons.
"use strict";

const henshin = {
  /** Listen for an event on whatever matches a selector, now or after any update. */
  on(type, selector, handle) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) handle(element, event);
    });
  },

  element(tag, className, ...children) {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  },

  button: (label, onclick) => Object.assign(henshin.element("button", "btn btn-sm", label), { type: "button", onclick }),

  /** A new one takes the place of earlier news. An error stays longer, and a lasting one until it is tapped. */
  toast(content, kind = "") {
    const toasts = document.getElementById("toasts");
    const outranked = kind === "error" ? ":scope > :not(.lasting)" : ":scope > :not(.lasting, .error)";
    for (const earlier of toasts.querySelectorAll(outranked)) earlier.remove();
    const toast = toasts.appendChild(henshin.element("div", `note-toast ${kind}`, content));
    if (!toast.matches(".lasting")) return setTimeout(() => toast.remove(), kind === "error" ? 8000 : 5000);
    toast.append(henshin.button("Got it", () => toast.remove()));
  },
};

{
  const dialog = document.getElementById("dialog");
  for (const toast of document.querySelectorAll(".note-toast")) setTimeout(() => toast.remove(), 6000);

  document.addEventListener("htmx:after:swap", ({ detail }) => {
    if (detail.ctx.target?.id !== "dialog-body") return;
    if (!dialog.open) dialog.showModal();
    (dialog.querySelector("[autofocus]") ?? detail.ctx.target).focus({ preventScroll: true });
  });
  henshin.on("click", "[data-close]", () => dialog.close());
  // A closed dialog is emptied, so that its fields are not taken for fields on the page.
  new MutationObserver(() => dialog.open || document.getElementById("dialog-body").replaceChildren()).observe(dialog, { attributeFilter: ["open"] });

  henshin.on("submit", "form[data-confirm]", (form, event) => {
    if (!confirm(form.dataset.confirm)) event.preventDefault();
  });

  // A plain form has no one-time key, so it is not sent again while its first answer is on the way.
  const submitted = new WeakMap();
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
    if (event.timeStamp - submitted.get(event.target) < 3000) event.preventDefault();
    else submitted.set(event.target, event.timeStamp);
  });

  // Plain HTTP has no clipboard API.
  henshin.on("click", "[data-copy]", (button) => {
    document.getElementById(button.dataset.copy).select();
    henshin.toast(document.execCommand("copy") ? "Copied." : "Copy the selected link.");
  });

  henshin.on("click", "[data-print]", () => print());
  // What is printed or downloaded is dated by the reader's clock.
  henshin.on("click", "a[data-dated]", (link) => (link.search = `offset=${-new Date().getTimezoneOffset()}`));

  // A menu shuts at a tap anywhere else, or at Escape.
  const shutMenus = (inside) => document.querySelectorAll(".more[open]").forEach((menu) => (menu.open = menu.contains(inside)));
  document.addEventListener("click", ({ target }) => shutMenus(target));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && shutMenus(null));

  // A game's house rules show only while it is turned on.
  const showGames = () => {
    for (const game of document.querySelectorAll("[data-game]")) {
      game.hidden = !document.querySelector(`[name=rule_sets][value="${game.dataset.game}"]`).checked;
    }
  };
  henshin.on("change", "[name=rule_sets]", showGames);
  showGames();
}

// A day, or with data-exact a time, in the reader's own time zone.
customElements.define("local-time", class extends HTMLElement {
  static observedAttributes = ["data-moment"];

  attributeChangedCallback() {
    const style = "exact" in this.dataset ? { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } : { dateStyle: "long" };
    this.textContent = new Date(this.dataset.moment).toLocaleString(undefined, style);
  }
});
