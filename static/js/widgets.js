// Small controls: colour swatches, tabs, placing numbers, sharing points, and the dock's handle.
"use strict";

{
  const { on } = henshin;
  const set = (field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };

  henshin.pulse = (element) => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    element.animate({ filter: ["brightness(1.9)", "none"], translate: ["-4px", "4px", "-2px", "0"] }, 350);
  };

  /** Tabs follow a change of form, unless someone is typing in one. */
  henshin.follow = (tabbed, value) => {
    if (!tabbed.querySelector("[data-pane] :focus:is(input, textarea)")) tabbed.querySelector(`.tabs [value="${value}"]`)?.click();
  };

  on("click", "[data-swatch]", (swatch) => set(swatch.parentElement.querySelector("input"), swatch.dataset.swatch));
  on("input", "form, .swatches", (scope) => {
    const colour = scope.querySelector(".swatches input, :scope > input[type=color]")?.value;
    for (const swatch of scope.querySelectorAll("[data-swatch]")) {
      const chosen = swatch.dataset.swatch === colour;
      swatch.setAttribute("aria-pressed", chosen);
      if (chosen) swatch.closest("[data-painted]")?.setAttribute("style", swatch.getAttribute("style"));
    }
  });

  // Tapping a number fills the first empty slot, and tapping a slot empties it.
  on("click", "[data-place]", (number) => {
    const slot = [...number.closest("[data-placing]").querySelectorAll(".slot")].find((slot) => !slot.value);
    if (slot && number.ariaDisabled !== "true") set(slot, number.dataset.place);
  });
  on("click", ".slot", (slot) => set(slot, ""));
  on("keydown", ".slot", (slot, event) => {
    if (!["Enter", " ", "Backspace", "Delete"].includes(event.key)) return;
    event.preventDefault();
    set(slot, "");
  });
  on("input", "form", (form) => {
    for (const placing of form.querySelectorAll("[data-placing]")) {
      const placed = [...placing.querySelectorAll(".slot")].map((slot) => slot.value);
      for (const number of placing.querySelectorAll("[data-place]")) {
        const index = placed.indexOf(number.dataset.place);
        number.ariaDisabled = String(index >= 0);
        if (index >= 0) placed.splice(index, 1);
      }
    }
    for (const product of form.querySelectorAll(".product")) {
      const [first, second] = product.querySelectorAll(".slot");
      product.querySelector("output").value = first.value && second.value ? `= ${first.value * second.value}` : "";
    }
  });

  // Point-buy: a pair of buttons beside each number, and what is left of the budget.
  on("click", "[data-nudge]", (button) => {
    const field = button.parentElement.querySelector("input");
    set(field, Math.max(0, (Number(field.value) || 0) + Number(button.dataset.nudge)));
  });
  on("input", "form", (form) => {
    for (const scope of form.querySelectorAll("[data-budget]")) {
      const left = [...scope.querySelectorAll("input")].reduce((rest, field) => rest - (Number(field.value) || 0), Number(scope.dataset.budget));
      scope.querySelector("output").value = left > 0 ? `${left} left to spend.` : left < 0 ? `${-left} too many.` : "All spent.";
    }
  });

  on("click", "[data-tick-all]", (button) => {
    for (const box of button.form.querySelectorAll(`[name="${button.dataset.tickAll}"]`)) box.checked = true;
  });

  // A point given to one member is taken from another, so the shares always add up.
  on("click", "[data-step]", (button) => {
    const own = button.parentElement.querySelector("input");
    const adding = button.dataset.step === "1";
    const points = (share) => Number(share.value);
    const room = (share) => share.dataset.most - share.value;
    const rank = adding ? points : room;
    const others = [...button.closest("[data-share]").querySelectorAll("[data-most]")].filter((share) => share !== own);
    const [other] = others.sort((one, another) => rank(another) - rank(one));
    const [from, to] = adding ? [other, own] : [own, other];
    if (!other || !points(from) || !room(to)) return;
    from.value = points(from) - 1;
    to.value = points(to) + 1;
  });

  // An ally with secret numbers would hide its whole side's totals, so that is not the default.
  on("change", "#arrival [name=ally]", (ally) => {
    const visibility = ally.closest("#arrival").querySelector("[name=visibility]");
    if (visibility.value !== "hidden") visibility.value = ally.checked ? "open" : "secret";
  });

  // The "your move" panel can be tucked away, until it has something new to ask.
  const toggle = document.querySelector(".dock-toggle");
  const asking = () => [...document.querySelectorAll("#dock .asking")].map((prompt) => prompt.id);
  let dismissed = [];
  toggle.addEventListener("click", () => {
    toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
    dismissed = asking();
  });
  on("click", "#to-dock", () => {
    toggle.ariaExpanded = "true";
    document.getElementById("dock").focus({ preventScroll: true });
  });
  henshin.showDock = () => {
    if (asking().some((id) => !dismissed.includes(id))) toggle.ariaExpanded = "true";
  };

  // Real dice are used once, and the same picture can be chosen again.
  document.addEventListener("henshin:sent", ({ detail: { control, request } }) => {
    const dice = document.getElementById("real-dice");
    if (dice && request?.body.has("dice")) dice.value = "";
    if (control?.id === "upload") control.reset();
  });
}
