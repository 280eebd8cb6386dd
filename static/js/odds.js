// <live-odds> fetches its own content whenever a live update changes its data-mark, or its form changes.
// What it shows stays in place until the new answer is morphed in, and it has one request out at a time.
"use strict";

customElements.define("live-odds", class extends HTMLElement {
  static observedAttributes = ["data-mark"];
  static RETRY_MS = 150;
  #pressed = null; // the form's last button, which is asked again until its answer is applied
  #shown = "";
  #status = 0;
  #busy = false;

  constructor() {
    super();
    this.addEventListener("change", () => this.refresh());
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#pressed = [event.submitter.name, event.submitter.value];
      this.refresh();
    });
    this.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
      if (ctx.request.method === "GET") this.#status = ctx.response.status;
      else if (ctx.response.status < 400) this.#pressed = null;
      this.refresh();
    });
  }

  connectedCallback() {
    this.refresh();
  }

  attributeChangedCallback() {
    this.refresh();
  }

  get #address() {
    const query = new URLSearchParams(new FormData(this.querySelector("form") ?? undefined));
    if (this.#pressed) query.set(...this.#pressed);
    query.set("mark", this.dataset.mark);
    return `${this.dataset.url}?${query}`;
  }

  async refresh() {
    if (this.#busy) return;
    this.#busy = true;
    await new Promise((resolve) => setTimeout(resolve)); // after the update that caused it
    const target = this.firstElementChild;
    while (this.isConnected && this.#address !== this.#shown) {
      const [address, mark, first] = [this.#address, this.dataset.mark, !this.querySelector("form")];
      target.ariaBusy = "true";
      this.#status = 0;
      this.querySelector(".form-error")?.remove();
      await htmx.ajax("GET", address, { source: target, target, swap: "innerMorph swapEmpty:true" });
      if (this.#status === 204) {
        await new Promise((resolve) => setTimeout(resolve, this.constructor.RETRY_MS));
        continue;
      }
      if (this.#status !== 200) {
        this.#shown = "";
        if (this.#address === address) break; // It stays dimmed, as out of date.
        continue;
      }
      target.ariaBusy = "false";
      // The first answer brings the form, filled in as it was answered.
      this.#shown = first && mark === this.dataset.mark ? this.#address : address;
      // Morphing leaves ticks alone, so a choice that has gone would leave none in its group.
      for (const radio of this.querySelectorAll("[data-chosen]")) radio.checked ||= !radio.form.querySelector(`[name="${radio.name}"]:checked`);
    }
    this.#busy = false;
  }
});

addEventListener("online", () => document.querySelectorAll("live-odds").forEach((odds) => odds.refresh()));
