// Suggests pages to link to, once [[ is typed in a note. Tab or a tap takes one.
"use strict";

{
  const bar = document.getElementById("suggestions");
  const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

  const suggest = (box) => {
    const caret = box.selectionStart;
    const typed = box.value.slice(Math.max(0, caret - 82), caret).match(/\[\[([^[\]|\n]*)$/)?.[1];
    const names = typed === undefined ? [] : JSON.parse(box.closest("[data-names]").dataset.names);
    const buttons = names.filter((name) => fold(name).includes(fold(typed))).slice(0, 6).map((name) => {
      const onclick = () => {
        box.focus();
        box.setRangeText(`${name}]]`, caret - typed.length, box.value.startsWith("]]", caret) ? caret + 2 : caret, "end");
        box.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return henshin.button(name, onclick);
    });
    buttons[0]?.append(henshin.element("kbd", "", "Tab"));
    bar.replaceChildren(...buttons);
    bar.hidden = !buttons.length;
  };

  for (const type of ["input", "keyup", "click"]) henshin.on(type, "#note-fields textarea", suggest);
  henshin.on("keydown", "#note-fields textarea", (_, event) => {
    if (event.key !== "Tab" || event.shiftKey || bar.hidden) return;
    event.preventDefault();
    bar.firstChild.click();
  });
  henshin.on("focusout", "#note-fields textarea", () => (bar.hidden = true));
  bar.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus, and a phone its keyboard.
}
