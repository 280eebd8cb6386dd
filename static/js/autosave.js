// Fields marked data-save send themselves, say so, wait out a lost connection, and never overwrite unseen words.
//
// A draft is { url, field, value, bases }. Its bases are the text that the typing began from, and any of our own
// saves that went unanswered. The server refuses the draft if the field now holds anything else.
"use strict";

{
  const PAUSE_MS = { words: 600, number: 1500 };
  const RETRY_MS = 2000;
  const { drafts, element } = henshin;
  const timers = new Map();
  const sending = new Set();
  const bases = new WeakMap();
  const arrived = new WeakMap(); // what the server sent while the field was being edited

  // Each tab has drafts of its own, so that two tabs clash on the server like two people.
  const tab = henshin.newKey();
  const nameOf = (field) => `field ${field.id} ${tab}`;
  const fieldFor = (name) => document.getElementById(name.split(" ")[1]);
  const typed = (field) => (field.type === "checkbox" ? (field.checked ? "True" : "False") : field.value);
  const show = (field, value) => (field.type === "checkbox" ? (field.checked = value === "True") : (field.value = value));

  const rendered = (field) => {
    if (field.type === "checkbox") return field.defaultChecked ? "True" : "False";
    return field.options ? field.querySelector("[selected]").value : field.defaultValue;
  };

  /** Take this as the server's value. The markup is kept in step, because morphing skips what looks unchanged. */
  const adopt = (field, value) => {
    bases.set(field, value);
    arrived.delete(field);
    if (field.type === "checkbox") field.defaultChecked = value === "True";
    else if (field.options) for (const option of field.options) option.toggleAttribute("selected", option.value === value);
    else field.defaultValue = value;
  };

  const say = (name, kind, ...content) => {
    const field = fieldFor(name);
    field?.setAttribute("aria-invalid", kind === "bad");
    const state = field && document.getElementById(`${field.id}-state`);
    state?.replaceChildren(element("div", kind, ...content));
    if (kind === "good") setTimeout(() => state?.firstChild?.className === "good" && state.replaceChildren(), 4000);
  };

  const later = (name, delay) => {
    clearTimeout(timers.get(name));
    timers.set(name, setTimeout(send, delay, name));
  };

  const offerChoice = (name, theirs) => {
    const field = fieldFor(name);
    if (!field) return henshin.toast("Something you typed clashes with another edit. Open that sheet again to choose.", "error");
    const option = (label, merge) =>
      henshin.button(label, () => {
        show(field, merge(typed(field)));
        drafts.set(name, { url: field.dataset.save, field: field.name, value: typed(field), bases: [theirs] });
        send(name);
      });
    const wordy = field.matches("textarea, input:not([type], [inputmode])");
    const both = wordy ? [option("Keep both", (mine) => theirs + (field.matches("textarea") ? "\n\n" : " / ") + mine)] : [];
    const options = element("div", "cluster", ...both, option("Keep mine", (mine) => mine), option("Take theirs", () => theirs));
    say(name, "conflict", "Not saved yet. Someone else has just written here:", element("blockquote", "prose", theirs || "(nothing)"), options);
    field.closest("details")?.setAttribute("open", "");
  };

  async function send(name) {
    const draft = drafts.get(name);
    if (!draft || sending.has(name)) return;
    sending.add(name);
    const body = [["field", draft.field], ["value", draft.value], ...draft.bases.map((base) => ["base", base])];
    // Noted first: the tab may close after the server has saved this, and before it answers.
    const [began, ...unanswered] = draft.bases;
    drafts.set(name, { ...draft, bases: [began, ...new Set([...unanswered, draft.value].slice(-2))] });
    const { response, text } = (await henshin.post(draft.url, body)) ?? {};
    sending.delete(name);
    const [now, field] = [drafts.get(name), fieldFor(name)];
    if (!response) {
      say(name, "waiting", "Kept on this device. It will be sent when you are back online.");
      return later(name, RETRY_MS);
    }
    const typedSince = now && now.value !== draft.value;
    if (response.ok) {
      const { value } = JSON.parse(text);
      if (field) adopt(field, value);
      if (typedSince) drafts.set(name, { ...now, bases: [value] });
      else drafts.drop(name);
      if (!typedSince) say(name, "good", "✓ Saved");
      if (!typedSince) resume();
    } else {
      if (now) drafts.set(name, { ...now, bases: draft.bases });
      if (response.status === 409) return offerChoice(name, JSON.parse(text).value);
      const reason = `Not saved. ${henshin.reason(response, text)}`;
      if (!typedSince) say(name, "bad", reason);
      // With its dialog shut, it is explained here. Only real writing is worth keeping to mend later.
      if (!field && draft.value.length < 20) drafts.drop(name);
      if (!field && !adopted.has(name)) henshin.toast(reason, "error");
    }
    if (typedSince) later(name, PAUSE_MS.words);
  }

  henshin.on("input", "[data-save]", (field) => {
    const name = nameOf(field);
    const began = drafts.get(name)?.bases ?? [bases.get(field) ?? rendered(field)];
    drafts.set(name, { url: field.dataset.save, field: field.name, value: typed(field), bases: began });
    if (!document.querySelector(`[id="${field.id}-state"] .conflict`)) say(name, "muted", "Saving…");
    later(name, field.inputMode === "numeric" ? PAUSE_MS.number : PAUSE_MS.words);
  });
  henshin.on("change", "[data-save]", (field) => later(nameOf(field), 0));
  henshin.on("focusout", "[data-save]", (field) => arrived.has(field) && henshin.receive(field, arrived.get(field)));

  /** A live update has this value for the field. One that is being edited is left alone until it is left. */
  henshin.receive = (field, value) => {
    if (document.activeElement === field || drafts.get(nameOf(field))) return arrived.set(field, value);
    adopt(field, value);
    show(field, value);
    document.querySelector(`[id="${field.id}-state"] > .waiting`)?.remove(); // A newer tab has sent it.
  };
  henshin.rendered = rendered;

  // What earlier tabs left unsent is taken over, one draft of a field at a time.
  let inherited = drafts.names("field ");
  const adopted = new Set();
  function resume() {
    inherited = inherited.filter((old) => {
      const [draft, name] = [drafts.get(old), old.replace(/\S+$/, tab)];
      if (draft && drafts.get(name)) return true;
      if (draft) drafts.set(name, draft), drafts.drop(old), adopted.add(name), recover(name);
      return false;
    });
  }
  const recover = (name) => {
    const field = fieldFor(name);
    if (field) show(field, drafts.get(name).value);
    send(name);
  };
  const own = () => drafts.names("field ").filter((name) => name.endsWith(tab));

  resume();
  addEventListener("online", () => own().forEach(send));
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (ctx.target?.id === "dialog-body") own().filter((name) => ctx.target.contains(fieldFor(name))).forEach(recover);
  });
}
