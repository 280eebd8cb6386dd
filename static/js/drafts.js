// Words that have not reached the server yet are kept in this browser, so that closing the tab loses none.
"use strict";

{
  const prefix = `${document.body.dataset.csrfCookie} ${document.getElementById("live").dataset.seat} `;

  henshin.drafts = {
    get: (name) => JSON.parse(localStorage.getItem(prefix + name)),
    set: (name, draft) => localStorage.setItem(prefix + name, JSON.stringify(draft)),
    drop: (name) => localStorage.removeItem(prefix + name),
    names: (start) => Object.keys(localStorage).filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length)).sort(),
  };

  // Forms that are sent whole: the log's composer, and those marked data-keep. Every tab shows the same draft.
  const KEPT = "#composer, form[data-keep]";
  const nameOf = (form) => `form ${form.id}`;
  let restoring = false;

  const restore = (form) => {
    const draft = henshin.drafts.get(nameOf(form));
    if (!draft) return;
    for (const field of form.elements) {
      const value = draft[field.name];
      if (field.type === "checkbox" || field.type === "radio") field.checked = value === field.value;
      else if (value !== undefined && (field.type !== "hidden" || form.id === "composer")) {
        // A whisper to someone who has left must not come back addressed to everyone.
        const gone = field.options && ![...field.options].some((option) => option.value === value);
        if (gone && draft.text) field.add(new Option("No longer here", value));
        if (!gone || draft.text) field.value = value;
      }
    }
    restoring = true;
    form.dispatchEvent(new Event("input", { bubbles: true }));
    restoring = false;
  };

  henshin.on("input", KEPT, (form) => restoring || henshin.drafts.set(nameOf(form), Object.fromEntries(new FormData(form))));
  addEventListener("DOMContentLoaded", () => document.querySelectorAll(KEPT).forEach(restore));
  addEventListener("storage", ({ key }) => document.querySelectorAll(KEPT).forEach((form) => key === prefix + nameOf(form) && restore(form)));
  document.addEventListener("htmx:after:swap", ({ detail }) => {
    if (detail.ctx.target?.id === "dialog-body") detail.ctx.target.querySelectorAll(KEPT).forEach(restore);
  });
  document.addEventListener("henshin:sent", ({ detail: { control } }) => {
    const form = control?.closest("form[data-keep]");
    if (form && !control.matches("[data-midway]")) henshin.drafts.drop(nameOf(form));
  });
}
