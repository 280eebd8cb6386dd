// The episode guide's pages: stars, filters, and stepping through a replay.
"use strict";

{
  const { on } = henshin;

  // One listener serves every line, which keeps a long episode's markup small.
  on("click", "[data-star]", async (button) => {
    const starred = button.ariaPressed !== "true";
    const reply = await henshin.post(`${henshin.entryUrl(button.dataset.star)}star/`, { starred }, { "X-Move-Key": henshin.newKey() });
    if (!reply?.response.ok) return henshin.toast(reply ? henshin.reason(reply.response, reply.text) : "No connection. Try again.", "error");
    button.ariaPressed = starred;
    document.dispatchEvent(new CustomEvent("henshin:sent", { detail: {} }));
  });

  on("change", "#filters select", (choice) => choice.form.requestSubmit());
}

if (document.getElementById("replay")) {
  const PAUSE_MS = 1800;
  const [replay, scrubber, play, frame] = ["replay", "scrubber", "play", "frame"].map((id) => document.getElementById(id));
  const last = Number(scrubber.max);
  let [shown, loading, timer] = [scrubber.valueAsNumber, false, 0];

  const stop = () => {
    clearInterval(timer);
    [timer, play.textContent] = [0, "Play"];
  };

  /** One request at a time, and then another for wherever the scrubber has got to. */
  const load = async () => {
    loading = true;
    try {
      while (shown !== scrubber.valueAsNumber) {
        const at = scrubber.valueAsNumber;
        const response = await fetch(`?at=${at}&frame`, { signal: AbortSignal.timeout(15000) });
        if (!response.ok) throw new Error(response.statusText);
        await htmx.swap({ target: frame, text: await response.text(), swap: "innerMorph", sourceElement: frame });
        shown = at;
      }
      history.replaceState(null, "", `?at=${shown}`);
    } catch {
      stop();
      go(shown);
      henshin.toast("That move could not be loaded. Try again when you are connected.", "error");
    }
    loading = false;
  };

  const go = (at) => {
    scrubber.value = at;
    replay.style.setProperty("--at", scrubber.value);
    document.getElementById("position").textContent = scrubber.value;
    if (!loading) load();
  };

  const seek = (at) => (stop(), go(at));
  scrubber.addEventListener("input", () => seek(scrubber.value));
  henshin.on("click", "[data-skip]", ({ dataset }) => seek(scrubber.valueAsNumber + Number(dataset.skip)));
  henshin.on("click", ".plot", (plot, { x }) => {
    const { left, width } = plot.getBoundingClientRect();
    seek(Math.ceil(((x - left) / width) * last));
  });

  play.addEventListener("click", () => {
    if (timer) return stop();
    const advance = () => {
      go((scrubber.valueAsNumber % last) + 1);
      if (scrubber.valueAsNumber === last) stop();
    };
    [timer, play.textContent] = [setInterval(advance, PAUSE_MS), "Pause"];
    advance();
  });
}
