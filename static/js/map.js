// Choosing on the map: a force and where it goes, or a territory and its panel. docs/map.md lists the events.
(() => {
  if (MapView.started) return; // A morph can run the page's scripts again.
  MapView.started = true;

  const WAYS = { walk: "March to", sail: "Sail to", enter: "Enter at" };
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const ZOOMS = { "+": "in", "=": "in", "-": "out", 0: "city" };
  const byId = (id) => document.getElementById(id);
  const places = () => [...byId("map-places").children];
  const place = (number) => byId(`place-${number}`);
  const centre = (element) => element.dataset.centre.split(" ").map(Number);

  let view = null;
  let force = null; // the key of the force whose destinations are lit
  let opened = null; // the number of the territory whose panel is open
  let cursor = null; // the number of the territory that Tab stops at
  let panelHtml = "";
  let passingHint = "";
  let hintTimer = 0;

  const token = () => force && byId(`token-${force}`);
  const reach = () => JSON.parse(token()?.dataset.reach ?? "{}");
  const origin = () => token()?.closest("[data-territory]")?.dataset.territory;

  /** Put the selection on the page. A morph wipes it off, so this runs after each. */
  function paint() {
    if (!token()?.dataset.reach) force = null;
    const ways = reach();
    byId("map").classList.toggle("choosing", Boolean(force));
    for (const element of byId("map-overlay").querySelectorAll("[data-territory]")) {
      const way = ways[element.dataset.territory];
      if (way) element.dataset.way = way;
      else delete element.dataset.way;
    }
    for (const element of places()) {
      const { territory, way, summary } = element.dataset;
      element.toggleAttribute("data-here", territory === origin());
      element.setAttribute("tabindex", territory === cursor ? 0 : -1);
      element.setAttribute("aria-label", way ? `${WAYS[way]} ${summary}` : summary);
    }
    for (const each of byId("map").querySelectorAll("[data-force]")) each.setAttribute("aria-pressed", each === token());

    const outlined = document.querySelector(".place:focus-visible") ?? place(opened);
    for (const path of byId("map-cursor").children) path.setAttribute("d", outlined?.firstElementChild.getAttribute("d") ?? "");

    const advice = Object.keys(ways).length ? "choose a lit territory." : "there is nowhere to go just now.";
    const hint = force ? `${token().dataset.name}: ${advice}` : passingHint;
    if (byId("map-hint").textContent !== hint) byId("map-hint").textContent = hint;
  }

  function hint(text) {
    passingHint = text;
    clearTimeout(hintTimer);
    if (text) hintTimer = setTimeout(hint, 2000, "");
    if (view) paint();
  }

  function select(key) {
    closePanel();
    force = key;
    paint();
    const lit = [origin(), ...Object.keys(reach())].map(place).filter(Boolean);
    if (lit.length) view.reveal(lit.map(centre));
  }

  /** For the keyboard, which should not have to hunt for the lit territories. */
  function focusDestination() {
    place(Object.keys(reach())[0])?.focus({ preventScroll: true });
  }

  function choose(number) {
    cursor = number;
    if (!reach()[number]) return openPanel(number);
    const detail = { force, territory: Number(number) };
    select(null);
    byId("map").dispatchEvent(new CustomEvent("cometfall:destination", { bubbles: true, detail }));
  }

  async function openPanel(number) {
    opened = number;
    paint();
    if (!(await loadPanel())) {
      // The territory's own page can say what is wrong.
      if (opened === number) location.assign(place(number).getAttribute("href"));
    } else if (opened === number) {
      const [window, spot] = [view.frame, place(number)].map((element) => element.getBoundingClientRect());
      byId("map-panel").classList.toggle("right", spot.left < window.left + byId("map-panel").offsetWidth);
      byId("map-panel").focus({ preventScroll: true });
      uncover(place(number));
    }
  }

  /** On a phone the panel rises over the foot of the screen, where the territory may be. */
  function uncover(element) {
    const panel = byId("map-panel");
    const covered = element.getBoundingClientRect().bottom - panel.getBoundingClientRect().top;
    if (covered > 0 && getComputedStyle(panel).position === "fixed") scrollBy({ top: covered + 8 });
  }

  async function loadPanel() {
    const number = opened;
    const reply = await fetch(`${place(number).getAttribute("href")}?panel`, { redirect: "error" }).catch(() => null);
    const html = reply?.ok && (await reply.text().catch(() => ""));
    if (html && opened === number) {
      if (html !== panelHtml) byId("map-panel").innerHTML = panelHtml = html;
      byId("map-panel").hidden = false;
    }
    return Boolean(html);
  }

  function closePanel() {
    const panel = byId("map-panel");
    if (panel.contains(document.activeElement)) place(opened)?.focus({ preventScroll: true });
    panel.hidden = true;
    opened = null;
    panelHtml = "";
    paint();
  }

  /** The nearest territory that lies more that way than to either side. */
  function step(from, [dx, dy]) {
    const [x, y] = centre(from);
    const cost = (other) => {
      const [east, south] = [centre(other)[0] - x, centre(other)[1] - y];
      const [ahead, aside] = [east * dx + south * dy, Math.abs(east * dy - south * dx)];
      return ahead > 0.6 * aside ? ahead + 1.5 * aside : Infinity;
    };
    return places().reduce((best, other) => (cost(other) < cost(best) ? other : best), from);
  }

  /** A destination's badge can overhang its border, and a tap on it must not order a march to the neighbour. */
  function badgeUnder({ clientX, clientY, detail: clicks }) {
    return [...view.frame.querySelectorAll("[data-way] .badge-way")].find((badge) => {
      const { left, right, top, bottom } = badge.getBoundingClientRect();
      return clicks && left < clientX && clientX < right && top < clientY && clientY < bottom;
    });
  }

  function attach() {
    const frame = byId("map-window");
    if (view && view.frame === frame && view.ground === frame.dataset.ground) {
      view.restore();
      if (opened) loadPanel();
      return paint();
    }
    view?.destroy();
    view = force = opened = null;
    if (!frame) return;
    view = new MapView(frame, hint);
    const start = place(frame.dataset.opensOn);
    cursor = (start ?? places()[0]).dataset.territory;
    closePanel();
    // Panzoom sets its starting pan on a timer, which would undo an earlier one.
    if (start) setTimeout(() => view?.openOn(centre(start)));
    else if (frame.closest(".whole-page")) setTimeout(() => view?.openOn());
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    if (!view || !target.closest("#map") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { zoom } = target.closest("[data-zoom]")?.dataset ?? {};
    const { neighbour } = target.closest("[data-neighbour]")?.dataset ?? {};
    const tapped = target.closest("[data-force]")?.dataset.force;
    const onMap = view.frame.contains(target);
    const { territory } = ((onMap && badgeUnder(event)) || target).closest("[data-territory]")?.dataset ?? {};
    if (onMap || neighbour) event.preventDefault();

    if (onMap && view.dragged && event.detail) return;
    if (zoom) view.zoom(zoom);
    else if (target.closest("[data-map-close]")) closePanel();
    else if (neighbour) {
      view.reveal([centre(place(neighbour))]);
      openPanel(neighbour);
    } else if (tapped && !reach()[territory]) {
      select(tapped === force ? null : tapped);
      if (!event.detail) focusDestination();
    } else if (territory) choose(territory);
    else if (onMap) select(null);
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape") return opened ? closePanel() : select(null);
    if (!view.frame.contains(target)) return;
    const here = place(target.closest("[data-territory]")?.dataset.territory);
    if (key in ZOOMS) view.zoom(ZOOMS[key]);
    else if (key in DIRECTIONS && here) step(here, DIRECTIONS[key]).focus({ preventScroll: true });
    else if (key === "Enter" || key === " ") target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    else return;
    event.preventDefault();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (!view?.frame.contains(target)) return;
    cursor = target.closest("[data-territory]")?.dataset.territory ?? cursor;
    if (target.matches(":focus-visible")) view.reveal([centre(place(cursor))]);
    paint();
  });
  document.addEventListener("focusout", ({ target }) => view?.frame.contains(target) && setTimeout(() => view && paint()));

  document.addEventListener("cometfall:select-force", ({ detail }) => {
    if (!view) return;
    select(detail.force);
    if (!force) return;
    view.frame.scrollIntoView({ block: "nearest" });
    if (document.activeElement.matches(":focus-visible")) focusDestination();
  });

  // The server's copy of the panel is always empty.
  const mayMorph = Idiomorph.defaults.callbacks.beforeNodeMorphed;
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) => old.id !== "map-panel" && mayMorph(old, fresh);
  document.addEventListener("htmx:afterSwap", attach);
  attach();
})();
