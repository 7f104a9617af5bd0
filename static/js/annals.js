// The replay's slider. Each turn's frame is fetched when it is first wanted, so the page is light however many there are.
(() => {
  const FRAME_MS = 1400;
  const byId = (id) => document.getElementById(id);
  const frames = new Map();
  let run = null; // stands for the playing that is under way, so that an earlier one knows to stop

  function frameAt(after) {
    if (!frames.has(after)) {
      const fetching = fetch(`?after=${after}&frame`, { redirect: "error" }).then((reply) => {
        if (!reply.ok) throw new Error(reply.statusText);
        return reply.text();
      });
      fetching.catch(() => frames.delete(after));
      frames.set(after, fetching);
    }
    return frames.get(after);
  }

  // While it plays, or a frame is on its way, the form counts as edited, so page.js does not refresh under it.
  function dress(waiting = false) {
    byId("show").hidden = true;
    Object.assign(byId("play"), { hidden: false, textContent: run ? "Pause" : "Play" });
    byId("replay").toggleAttribute("data-edited", waiting || Boolean(run));
    byId("after").removeAttribute("data-edited");
  }

  async function show(wanted) {
    const slider = byId("after");
    slider.value = wanted;
    const after = slider.valueAsNumber; // within its bounds
    dress(true);
    const frame = await frameAt(after).catch(() => null);
    if (slider.valueAsNumber !== after) return;
    byId("trouble").textContent = frame ? "" : "That turn could not be fetched. Try again, or reload the page.";
    if (frame) {
      Idiomorph.morph(byId("frame"), frame.trim());
      byId("when").textContent = byId("frame").dataset.words;
      slider.setAttribute("aria-valuetext", byId("frame").dataset.words);
      const isLatest = after === Number(slider.max);
      history.replaceState(null, "", isLatest ? location.pathname : `?after=${after}`);
      if (!isLatest) frameAt(after + 1);
    } else run = null;
    dress();
  }

  async function play() {
    const mine = (run = {});
    const slider = byId("after");
    let after = slider.value === slider.max ? Number(slider.min) : slider.valueAsNumber + 1;
    while (run === mine) {
      await show(after++);
      if (after <= Number(slider.max)) await new Promise((done) => setTimeout(done, FRAME_MS));
      else if (run === mine) pause();
    }
  }

  function pause() {
    run = null;
    dress();
  }

  document.addEventListener("input", ({ target }) => {
    if (target.id !== "after") return;
    pause();
    show(target.valueAsNumber);
  });
  document.addEventListener("click", (event) => {
    const stepper = event.target.closest("[data-step]");
    if (stepper) {
      event.preventDefault();
      pause();
      show(byId("after").valueAsNumber + Number(stepper.dataset.step));
    } else if (event.target.id === "play") (run ? pause : play)();
  });

  // A refresh means that the campaign has changed, and an undo may have changed its past.
  function start() {
    frames.clear();
    if (byId("replay")) dress();
  }
  document.addEventListener("htmx:afterSettle", start);
  start();
})();
