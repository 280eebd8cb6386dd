// Words that have not reached the server yet are kept in this browser, so that closing the tab loses none.
"use strict";

{
  const prefix = `${document.body.dataset.csrfCookie} ${document.getElementById("live").dataset.seat} `;

  henshin.drafts = {
    get: (name) => JSON.parse(localStorage.getItem(prefix + name)),
    set: (name, draft) => localStorage.setItem(prefix + name, JSON.stringify(draft)),
    drop: (name) => localStorage.removeItem(prefix + name),
    names: () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
  };

  // Forms that are sent whole: the log's composer, and those marked data-keep.
  const KEPT = "#composer, form[data-keep]";
  const nameOf = (form) => `form ${form.id}`;
  const keep = (form) => henshin.drafts.set(nameOf(form), Object.fromEntries(new FormData(form)));

  const restore = (form) => {
    const draft = Object.entries(henshin.drafts.get(nameOf(form)) ?? {});
    if (form.id === "composer" && !draft.some(([name, value]) => name === "text" && value)) return;
    for (const [name, value] of draft) {
      const field = form.elements[name];
      if (!field) continue;
      // A whisper to someone who has left must not come back addressed to everyone.
      if (field.options && ![...field.options].some((option) => option.value === value)) field.add(new Option("No longer here", value));
      field.value = value;
    }
    form.dispatchEvent(new Event("input", { bubbles: true }));
  };

  henshin.on("input", KEPT, keep);
  addEventListener("DOMContentLoaded", () => document.querySelectorAll(KEPT).forEach(restore));
  document.addEventListener("htmx:after:swap", ({ detail }) => {
    if (detail.ctx.target?.id === "dialog-body") detail.ctx.target.querySelectorAll(KEPT).forEach(restore);
  });

  document.addEventListener("henshin:sent", ({ detail: { control, request } }) => {
    const form = control.closest(KEPT);
    if (form?.id === "composer") {
      // Whatever was typed while the post was on its way stays in the box.
      const box = form.elements.text;
      const sent = request.body.get("text").replaceAll("\r\n", "\n");
      if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length).trimStart();
      keep(form);
    } else if (form && !control.matches("[data-midway]")) {
      henshin.drafts.drop(nameOf(form));
    }
  });
}
