// Posting to the log. A post leaves the box for an outbox, which outlasts a lost connection and a closed tab.
"use strict";

{
  const RETRY_MS = 1500;
  const { drafts, element, on } = henshin;
  const form = document.getElementById("composer");
  const DRAFT = "form composer";
  let [flushing, stuck] = [false, false];

  const fill = (values) => {
    if (!form) return drafts.set(DRAFT, { ...drafts.get(DRAFT), ...values });
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.dispatchEvent(new Event("input", { bubbles: true }));
  };

  /** Back into the box, above whatever is there, and no less private than either of them. */
  const takeBack = (name) => {
    const post = drafts.get(name);
    if (!post) return;
    const box = drafts.get(DRAFT) ?? {};
    const to = post.values.to || (box.text && box.to) || "";
    if (form && ![...form.elements.to.options].some((option) => option.value === to)) form.elements.to.add(new Option("No longer here", to));
    fill({ ...post.values, to, text: [post.values.text, box.text].filter(Boolean).join("\n\n") });
    drafts.drop(name);
  };

  const showOutbox = () => {
    const rows = (stuck ? drafts.names("post ") : []).map((name) => {
      const edit = henshin.button("Take back", () => (takeBack(name), showOutbox()));
      return element("p", "unsent", element("span", "clamp", element("b", "", "Waiting to send: "), drafts.get(name).values.text), edit);
    });
    document.getElementById("outbox")?.replaceChildren(...rows);
  };

  async function flush() {
    if (flushing) return showOutbox();
    flushing = true;
    for (let name; (name = drafts.names("post ")[0]); ) {
      const { url, key, group, values } = drafts.get(name);
      const slow = setTimeout(() => ((stuck = true), showOutbox()), RETRY_MS);
      const reply = await henshin.post(url, values, { "X-Move-Key": key, "X-Group": group });
      clearTimeout(slow);
      stuck = !reply;
      if (reply?.response.ok) {
        drafts.drop(name);
        document.dispatchEvent(new CustomEvent("henshin:sent", { detail: {} }));
      } else if (reply) {
        takeBack(name);
        henshin.refuse(form, henshin.reason(reply.response, reply.text));
      }
      showOutbox();
      if (stuck) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    flushing = stuck = false;
  }
  addEventListener("DOMContentLoaded", flush);

  on("submit", "#composer", (form, event) => {
    event.preventDefault();
    document.getElementById("dialog").close();
    // Typing goes on in the box, and not as the dashboard's shortcuts.
    if (matchMedia("(pointer: fine)").matches) form.elements.text.focus();
    const values = Object.fromEntries(new FormData(form));
    if (!values.text.trim()) return;
    const key = henshin.newKey();
    drafts.set(`post ${Date.now()} ${key}`, { url: form.action, key, group: document.body.dataset.group ?? "", values });
    form.querySelector(".form-error")?.remove();
    fill({ text: "", reply_to: "", reply_words: "" });
    flush();
  });

  // Enter sends a line. Once a post has a second line, it is Ctrl-Enter.
  on("keydown", "#composer textarea", (box, event) => {
    const quick = !event.shiftKey && !box.value.includes("\n") && box.value.length < 300 && matchMedia("(pointer: fine)").matches;
    if (event.key !== "Enter" || event.isComposing || !(quick || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    box.form.requestSubmit();
  });

  on("input", "#composer", (form) => {
    const strip = form.querySelector(".replying");
    strip.hidden = !form.elements.reply_to.value;
    strip.firstElementChild.textContent = `↳ ${form.elements.reply_words.value}`;
  });
  on("click", "[data-cancel-reply]", () => fill({ reply_to: "", reply_words: "" }));
  on("click", "[data-reply]", ({ dataset }) => {
    fill({ reply_to: dataset.reply, reply_words: dataset.words, ...(dataset.to && { to: dataset.to }) });
    document.getElementById("dialog").close();
    if (form?.offsetParent) form.elements.text.focus();
    else location.assign(dataset.log);
  });

  henshin.entryUrl = (id) => document.getElementById("live").dataset.url.replace("live/", `log/${id}/`);
  on("click", "[data-entry]", (button) => {
    htmx.ajax("GET", henshin.entryUrl(button.dataset.entry), { source: button, target: "#dialog-body" });
  });
}
