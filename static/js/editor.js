// The map editor's taps and drags. Each becomes one of the submits that the page's own forms make.
(() => {
  const byId = (id) => document.getElementById(id);
  if (!byId("editor")) return;
  const place = (number) => byId(`place-${number}`);
  const chosen = () => place(byId("editor").dataset.chosen);
  const ADVICE = {
    add: () => "Choose a type, then tap the middle of each such territory.",
    choose: () => "Tap a territory to rename it, change its type or mark it.",
    move: (name) => (name ? `Drag a point, or tap where ${name} should go.` : "Drag a point, or tap it and then its new place."),
    border: (name) => (name ? `Tap another to add or cut its border with ${name}.` : "Tap a territory, then another, to add or cut their border."),
  };

  let view = null;
  let tool = byId("editor-places").children.length ? "choose" : "add";
  let kind = "urban";
  let drag = null;
  let queue = Promise.resolve();

  /** A morph resets the page to the server's copy, so this runs after each. */
  function paint() {
    const editor = byId("editor");
    if (!editor) return;
    if (view?.frame !== byId("editor-window")) {
      view?.destroy();
      view = new MapView(byId("editor-window"), () => {});
    }
    view.restore();
    if (!editor.querySelector(`[data-tool="${tool}"]`)) tool = "choose";
    editor.dataset.using = tool;
    for (const button of editor.querySelectorAll("[data-tool], [data-kind]")) {
      button.setAttribute("aria-pressed", button.dataset.tool === tool || button.dataset.kind === kind);
    }
    byId("editor-kinds")?.toggleAttribute("hidden", tool !== "add");
    for (const pin of editor.querySelectorAll(".pin")) pin.classList.toggle("panzoom-exclude", tool === "move");
    byId("editor-advice").textContent = ADVICE[tool](chosen()?.dataset.name);
  }

  /** One at a time, so that quick taps are neither lost nor answered out of order. */
  function later(job) {
    queue = queue.then(job).catch(() => {});
  }

  function address(number) {
    history.replaceState(null, "", location.pathname + (number ? `?territory=${number}` : ""));
    return location.pathname + location.search;
  }

  const show = (number) => htmx.ajax("GET", address(number), { source: "#editor-sheet" });

  async function send(values, number = chosen()?.dataset.territory) {
    const [x, y] = [scrollX, scrollY];
    await htmx.ajax("POST", address(number), { source: "#editor-taps", values });
    // The refusal is on a form that may be far below, and the reader is looking at the map.
    const refusal = byId("page").hasAttribute("data-refused") && byId("editor-side").querySelector(".alert-danger, .invalid-feedback");
    if (!refusal) return true;
    const notice = byId("blank-notice").content.firstElementChild.cloneNode(true);
    notice.querySelector("span").append(...refusal.cloneNode(true).childNodes);
    await show(number);
    byId("notices").append(notice);
    scrollTo({ left: x, top: y, behavior: "instant" });
    return false;
  }

  /** Where a pointer is, in map units and in per cent of the map. */
  function locate({ clientX, clientY }) {
    const overlay = byId("editor-overlay");
    const box = overlay.getBoundingClientRect();
    const { width, height } = overlay.viewBox.baseVal;
    const scale = Math.min(box.width / width, box.height / height);
    const x = width / 2 + (clientX - box.left - box.width / 2) / scale;
    const y = height / 2 + (clientY - box.top - box.height / 2) / scale;
    return { x, y, share: { across: ((100 * x) / width).toFixed(2), down: ((100 * y) / height).toFixed(2) } };
  }

  const move = (number, share) => send({ do: "move", subject: place(number).dataset.subject, ...share }, number);

  async function open(number) {
    await show(number);
    byId("territory").focus({ preventScroll: true });
    byId("territory-name").scrollIntoView({ block: "nearest" });
    byId("territory").querySelector("[name=kind]").scrollIntoView({ block: "nearest" });
  }

  async function border(number) {
    const [one, other] = [chosen(), place(number)];
    if (!one || one === other) return show(one ? null : number);
    const way = other.classList.contains("near") ? "cut" : "add";
    if (!byId("editor").hasAttribute("data-started")) {
      if (await send({ do: "border", subject: one.dataset.subject, other: other.dataset.subject, way })) await show(null);
      return;
    }
    // In play it needs a reason, so the form is filled in and left to be sent.
    const { elements } = byId(`border-${one.dataset.subject}`);
    elements.other.value = other.dataset.subject;
    elements.other.dispatchEvent(new Event("input", { bubbles: true }));
    elements.reason.focus();
  }

  function tap(event) {
    const number = event.target.closest("[data-territory]")?.dataset.territory;
    const onPin = event.target.closest(".pin");
    const { share } = locate(event);
    const values = { do: "add", subject: byId("editor").dataset.subject, kind, ...share };
    if (tool === "border") later(() => number && border(number));
    else if (tool === "choose" || !event.detail || (tool === "add" && onPin)) later(() => number && open(number));
    else if (tool === "add") later(() => send(values));
    else later(() => (chosen() && !onPin ? move(chosen().dataset.territory, share) : show(number)));
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    if (!target.closest("#editor") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const pressed = target.closest("button")?.dataset;
    if (pressed?.zoom) view.zoom(pressed.zoom);
    else if (pressed) {
      if (pressed.tool && pressed.tool !== "choose") later(() => chosen() && show(null));
      tool = pressed.tool ?? tool;
      kind = pressed.kind ?? kind;
      paint();
    } else if (view.frame.contains(target)) {
      event.preventDefault();
      if (!view.dragged || !event.detail) tap(event);
    }
  });

  document.addEventListener("pointerdown", ({ target, isPrimary }) => {
    drag = tool === "move" && isPrimary && target.closest(".pin")?.closest("[data-territory]");
  }, true);
  document.addEventListener("pointermove", (event) => {
    if (!drag || !view.dragged) return;
    const { x, y } = locate(event);
    drag.setAttribute("transform", `translate(${x} ${y})`);
  });
  document.addEventListener("pointerup", (event) => {
    const number = drag && view.dragged && drag.dataset.territory;
    drag = null;
    if (!number) return;
    const { share } = locate(event);
    later(() => move(number, share));
  });

  document.addEventListener("htmx:afterSwap", paint);
  paint();
  byId("editor-side").querySelector(".alert-danger, .is-invalid")?.scrollIntoView({ block: "center" });
})();
