// Which part of the map is in its window: dragging, pinching, the wheel, and the size of names and tokens.
// The view is kept here and not in the page, which a morph resets to the server's copy.
window.MapView ??= class {
  // A territory's width on screen, in pixels: where names stop fitting, where they read well, and the closest view.
  static NAMELESS = 68;
  static READABLE = 100;
  static CLOSEST = 420;

  #panzoom;
  #pressedAt = null;
  #settling = 0;
  #listening = new AbortController();
  dragged = false;

  constructor(frame, hint) {
    this.frame = frame;
    this.sheet = frame.firstElementChild;
    this.ground = frame.dataset.ground;
    this.#panzoom = Panzoom(this.sheet, {
      canvas: true,
      minScale: 1,
      pinchAndPan: true,
      step: 0.5,
      handleStartEvent: () => {}, // Panzoom's own would keep a tap from moving the focus.
      setTransform: () => this.#transform(),
    });
    this.#panzoom.resetStyle(); // map.css has these, where a morph leaves them alone.

    const on = (target, type, listener) =>
      target.addEventListener(type, listener, { passive: false, signal: this.#listening.signal });
    const wholePage = () => frame.closest(".whole-page");
    on(frame, "dragstart", (event) => event.preventDefault());
    on(frame, "pointerdown", (event) => {
      this.#pressedAt = [event.clientX, event.clientY];
      this.dragged = !event.isPrimary;
    });
    on(frame, "pointermove", ({ clientX, clientY, buttons }) => {
      if (buttons && this.#pressedAt && Math.hypot(clientX - this.#pressedAt[0], clientY - this.#pressedAt[1]) > 8) this.dragged = true;
    });
    on(frame, "touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault());
    on(frame, "pointercancel", () => this.#panzoom.getScale() > 1 && hint("Drag with two fingers to move the map."));
    on(frame, "wheel", (event) => {
      const wanted = event.ctrlKey || event.metaKey || wholePage() || frame.contains(document.activeElement);
      const canZoom = event.deltaY < 0 || this.#panzoom.getScale() > 1 || event.ctrlKey;
      if (wanted && canZoom) this.#panzoom.zoomWithWheel(event);
      else if (event.deltaY < 0 && !scrollY) hint("Hold Ctrl to zoom with the wheel.");
    });
    on(this.sheet, "panzoomchange", () => {
      this.sheet.classList.add("moving");
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.restore(), 140);
    });
    on(window, "resize", () => this.restore());
    this.restore();
  }

  destroy() {
    this.#panzoom.destroy();
    this.#listening.abort();
    clearTimeout(this.#settling);
  }

  /** Put the view on the page: after a gesture, a morph or a resize. */
  restore() {
    const { width, height } = this.sheet.firstElementChild.viewBox.baseVal;
    this.size = [width, height];
    this.room = [this.frame.clientWidth, this.frame.clientHeight];
    this.fit = Math.min(this.room[0] / width, this.room[1] / height) || 1; // pixels to a map unit, with all in view
    this.#panzoom.setOptions({ maxScale: Math.max(2, this.#scaleFor(MapView.CLOSEST)) });

    const pixels = this.fit * this.#panzoom.getScale();
    const cell = pixels * this.frame.dataset.cell;
    const afar = cell < MapView.NAMELESS;
    const size = afar ? Math.max(0.5, cell / 85) : Math.min(1.5, Math.max(0.8, 0.4 + cell / 190));
    this.sheet.style.setProperty("--mark", size / pixels);
    this.sheet.classList.toggle("afar", afar);
    this.sheet.classList.remove("moving");
    this.#transform();
  }

  zoom(how) {
    if (how === "city") this.#look([this.size[0] / 2, this.size[1] / 2], 1);
    else this.#look(this.#centre(), this.#panzoom.getScale() * (how === "in" ? 1.5 : 1 / 1.5));
  }

  /** Come close enough to read the names about a point, unless they nearly can be with the whole city in view. */
  openOn(point = this.#centre()) {
    if (this.#scaleFor(MapView.NAMELESS) > 1) this.#look(point, this.#scaleFor(MapView.READABLE));
  }

  /** Move, and draw back, no more than it takes to show these points. */
  reveal(points) {
    const margin = 0.5 * this.frame.dataset.cell;
    const spans = [0, 1].map((axis) => points.map((point) => point[axis])).map((all) => [Math.min(...all) - margin, Math.max(...all) + margin]);
    const scale = Math.max(1, Math.min(this.#panzoom.getScale(), ...spans.map(([low, high], axis) => this.room[axis] / this.fit / (high - low))));
    const centre = this.#centre().map((now, axis) => {
      const half = this.room[axis] / this.fit / scale / 2;
      return Math.min(Math.max(now, spans[axis][1] - half), spans[axis][0] + half);
    });
    this.#look(centre, scale);
  }

  #scaleFor(cellPixels) {
    return cellPixels / this.frame.dataset.cell / this.fit;
  }

  #centre() {
    return this.#pan().map((shift, axis) => this.size[axis] / 2 - shift / this.fit);
  }

  #look(point, scale) {
    this.#panzoom.zoom(scale);
    this.#panzoom.pan(...point.map((at, axis) => (this.size[axis] / 2 - at) * this.fit));
    this.restore();
  }

  /** Panzoom's pan, held so that the city never leaves the window. */
  #pan() {
    const { x, y } = this.#panzoom.getPan();
    const scale = this.#panzoom.getScale();
    return [x, y].map((shift, axis) => {
      const slack = Math.min(scale - 1, 1) * 20; // a little country beyond the wall
      const most = Math.max(0, (this.size[axis] * this.fit - (this.room[axis] - 2 * slack) / scale) / 2);
      return Math.min(most, Math.max(-most, shift));
    });
  }

  #transform() {
    const [x, y] = this.#pan();
    this.#panzoom.pan(x, y, { silent: true });
    this.sheet.style.transform = `scale(${this.#panzoom.getScale()}) translate(${x}px, ${y}px)`;
  }
};
