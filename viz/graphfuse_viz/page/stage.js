const ZOOM_STEP = 1.25;
const MIN_SCALE = 0.1;
const MAX_SCALE = 6;
const MAX_FITTED_SCALE = 1.8;
const MIN_READABLE_SCALE = 1.2;
const DRAG_THRESHOLD = 4;

/** Pans and zooms a picture. Panning is scrolling, so touch and the keyboard need no code. */
class Stage {
  constructor(element) {
    this.element = element;
    element.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    element.addEventListener("pointerdown", (event) => this.onPress(event));
  }

  get figure() {
    return this.element.querySelector("figure:not([hidden])");
  }

  get size() {
    return this.figure.querySelector("svg").viewBox.baseVal;
  }

  /** Show a view whole if it can then be read, and otherwise from its root. */
  show(view) {
    for (const figure of this.element.children) figure.hidden = figure.dataset.view !== view;
    this.setScale(Math.max(this.fittedScale(), MIN_READABLE_SCALE));
    this.element.scrollTo(0, 0);
    if (view === "graph") reveal(this.figure.querySelector("[data-node]"), this.element);
  }

  fittedScale() {
    const { offsetWidth, offsetHeight } = this.element;
    const { width, height } = this.size;
    return Math.min((offsetWidth - 2) / width, (offsetHeight - 2) / height, MAX_FITTED_SCALE);
  }

  setScale(scale) {
    this.scale = Math.min(Math.max(scale, MIN_SCALE), MAX_SCALE);
    this.figure.style.width = `${this.scale * this.size.width}px`;
  }

  zoom(how) {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const factors = { in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: this.fittedScale() / this.scale };
    this.zoomAbout(x + width / 2, y + height / 2, factors[how]);
  }

  /** Zoom so that what is under a point of the window stays there. */
  zoomAbout(x, y, factor) {
    const before = this.figure.getBoundingClientRect();
    this.setScale(this.scale * factor);
    const after = this.figure.getBoundingClientRect();
    const growth = after.width / before.width;
    this.element.scrollBy(
      after.x + (x - before.x) * growth - x,
      after.y + (y - before.y) * growth - y,
    );
  }

  onWheel(event) {
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, -event.deltaY / 40));
    this.zoomAbout(event.clientX, event.clientY, ZOOM_STEP ** notches);
  }

  onPress(press) {
    const { element } = this;
    const onScrollbar = press.target === element &&
      (press.offsetX >= element.clientWidth || press.offsetY >= element.clientHeight);
    if (press.button !== 0 || press.pointerType === "touch" || onScrollbar) return;
    const { scrollLeft, scrollTop } = element;
    const drag = new AbortController();
    const { signal } = drag;
    addEventListener("pointermove", (move) => {
      const [dx, dy] = [move.clientX - press.clientX, move.clientY - press.clientY];
      if (Math.hypot(dx, dy) > DRAG_THRESHOLD) element.classList.add("dragging");
      if (this.isDragging) element.scrollTo(scrollLeft - dx, scrollTop - dy);
    }, { signal });
    addEventListener("pointerup", () => {
      drag.abort();
      // The click that ends a drag comes next, and must still count as part of it.
      setTimeout(() => element.classList.remove("dragging"));
    }, { signal });
  }

  get isDragging() {
    return this.element.classList.contains("dragging");
  }
}

