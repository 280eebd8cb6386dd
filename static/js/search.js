// The search box. It is in the page from the start, so that no letter typed after / is taken for a shortcut.
"use strict";

{
  const PAUSE_MS = 80;
  const dialog = document.getElementById("search");
  const [box, list, status] = ["input", ".results", "[role=status]"].map((part) => dialog.querySelector(part));
  let [timer, request] = [0, null];

  /** The results' HTML, or null if they were overtaken or refused. */
  const ask = async (query) => {
    request?.abort();
    const { signal } = (request = new AbortController());
    try {
      const response = await fetch(`${dialog.dataset.url}?${query}`, { signal, headers: { "HX-Request": "true" } });
      const text = await response.text();
      if (response.ok) return text;
      list.replaceChildren(henshin.element("p", "form-error", henshin.reason(response, text)));
    } catch {
      if (!signal.aborted) list.replaceChildren(henshin.element("p", "form-error", "The server cannot be reached."));
    }
    return null;
  };

  const search = async () => {
    clearTimeout(timer);
    const html = await ask(new URLSearchParams({ q: box.value }));
    if (html === null) return;
    list.innerHTML = html;
    status.textContent = [...list.querySelectorAll("h2, p")].map((part) => part.textContent).join(", ");
    if (dialog.open && list.querySelector("[data-incomplete]")) timer = setTimeout(search, PAUSE_MS);
  };

  henshin.on("click", "#open-search", () => {
    dialog.showModal();
    box.select();
    search();
  });
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  });
  henshin.on("click", "[data-more]", async (button) => {
    const html = await ask(button.dataset.more);
    if (html === null) return;
    button.insertAdjacentHTML("afterend", html);
    button.nextElementSibling?.focus();
    button.remove();
  });
  dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a, .dialog-close")) && dialog.close());

  dialog.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") dialog.close(); // By itself, the first press would only empty the box.
    if (event.key === "Enter" && event.target === box) {
      await search();
      if (matchMedia("(pointer: fine)").matches) list.querySelector("a")?.click();
      else box.blur();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [box, ...list.querySelectorAll(".result")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  });
}
