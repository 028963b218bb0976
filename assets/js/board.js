// Replays a scene made in Python (game/ui/board/scene.py) onto two canvases: the map, and a sheet
// of glass over it for highlights and motion. It knows no rules. A canvas is painted only where
// its marks have changed, and no frame is drawn while nothing does.
import { forgetRasters, picture } from "./board-art.js";
import { extent, paint } from "./board-marks.js";

const LARGEST_CANVAS = 4096; // iOS draws nothing on a larger one
const MOST_PATCHES = 40;
const BLEED = 3; // device pixels of outline and smoothing beyond a mark's extent

const meets = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

class Layer {
  #marks = new Map(); // by the number that Python gave each: { mark, box }
  #damage = null; // boxes to repaint, or null for everything

  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
  }

  /** Python sends each mark once, and after that only its number. */
  update([numbers, fresh]) {
    const before = this.#marks;
    const entry = (n) => before.get(n) ?? { mark: fresh[n], box: extent(fresh[n]) };
    this.#marks = new Map(numbers.map((n) => [n, entry(n)]));
    for (const [one, other] of [[before, this.#marks], [this.#marks, before]]) {
      for (const [n, { box }] of one) if (!other.has(n)) this.#damage?.push(box);
    }
  }

  spoil() {
    this.#damage = null;
  }

  draw(pen, width, height, ox, oy) {
    const { canvas, context } = this;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.spoil();
    }
    const onCanvas = ([left, top, right, bottom]) => [
      Math.max(0, Math.floor(ox + left * pen.unit) - BLEED),
      Math.max(0, Math.floor(oy + top * pen.unit) - BLEED),
      Math.min(width, Math.ceil(ox + right * pen.unit) + BLEED),
      Math.min(height, Math.ceil(oy + bottom * pen.unit) + BLEED),
    ];
    const whole = !this.#damage || this.#damage.length > MOST_PATCHES;
    const patches = whole ? [[0, 0, width, height]] : merged(this.#damage.map(onCanvas));
    this.#damage = [];
    for (const patch of patches) {
      const area = [patch[0], patch[1], patch[2] - patch[0], patch[3] - patch[1]];
      context.save();
      context.beginPath();
      context.rect(...area);
      context.clip();
      context.clearRect(...area);
      Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
      Object.assign(pen, { context, font: 0 });
      for (const { mark, box } of this.#marks.values()) {
        if (meets(onCanvas(box), patch)) paint(pen, mark, ox, oy, pen.unit);
      }
      context.restore();
    }
  }
}

/** Boxes that overlap become one, so that nothing is painted twice. */
function merged(boxes) {
  let apart = [];
  for (let box of boxes.filter((each) => meets(each, each))) {
    for (let near; (near = apart.find((other) => meets(box, other))); ) {
      box = box.map((edge, i) => (i < 2 ? Math.min : Math.max)(edge, near[i]));
      apart = apart.filter((other) => other !== near);
    }
    apart.push(box);
  }
  return apart;
}

export class Board {
  // For morphdom: leave alone what has not changed, and the canvases, whose size is set here.
  static morphOptions = {
    childrenOnly: true,
    onBeforeElUpdated: (from, to) =>
      from.tagName === "INPUT" || (from.tagName !== "CANVAS" && !from.isEqualNode(to)),
  };

  static preload(base, names) {
    for (const name of names) picture(base, name);
  }

  #base;
  #observer;
  #layers = [];
  #viewpoint = null;
  #motion = { take: 0, seconds: 0, began: 0 };
  #frame = 0;
  #zooming = false;
  #onDrawn = [];

  constructor(base, onResize) {
    this.#base = base;
    this.#observer = new ResizeObserver(() => {
      onResize();
      this.#draw(); // at once, or the browser would stretch the old frame
    });
    const repaint = () => this.#repaint();
    document.addEventListener("visibilitychange", repaint);
    document.fonts.addEventListener("loadingdone", repaint);
    addEventListener("resize", repaint); // a new pixel ratio changes no element's size
    addEventListener("contextrestored", forgetRasters, true);
    addEventListener("contextrestored", repaint, true);
  }

  attach(...canvases) {
    this.#observer.disconnect();
    this.#layers = canvases.map((canvas) => new Layer(canvas));
    this.#viewpoint = null;
    if (canvases.length) this.#observer.observe(canvases[0]);
  }

  show(json) {
    const [viewpoint, layers, take, seconds] = JSON.parse(json);
    this.#layers.forEach((layer, index) => layer.update(layers[index]));
    if (take !== this.#motion.take) this.#motion = { take, seconds, began: performance.now() };
    if (this.#zooming || String(viewpoint) !== String(this.#viewpoint)) this.#repaint();
    this.#viewpoint = viewpoint;
    this.#zooming = false;
    this.#request();
  }

  look(scale, x, y) {
    this.#zooming ||= scale !== this.#viewpoint?.[0];
    this.#viewpoint = [scale, x, y];
    this.#repaint();
  }

  /** Resolves after a frame in which no picture was missing. */
  drawn() {
    this.#request();
    return new Promise((resolve) => this.#onDrawn.push(resolve));
  }

  #repaint(layers = this.#layers) {
    for (const layer of layers) layer.spoil();
    this.#request();
  }

  #request() {
    if (this.#viewpoint) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { clientWidth, clientHeight } = this.#layers[0]?.canvas ?? {};
    if (!this.#viewpoint || !clientWidth || !clientHeight) return;
    const ratio = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(clientWidth, clientHeight));
    const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    const [scale, x, y] = this.#viewpoint;
    const { began, seconds } = this.#motion;
    const time = seconds ? Math.min(1, (performance.now() - began) / 1000 / seconds) : 1;
    const unit = scale * ratio;
    const pen = { base: this.#base, ratio, unit, time, zooming: this.#zooming, rasterised: 0 };
    let complete = true;
    for (const layer of this.#layers) {
      Object.assign(pen, { awaited: new Set(), blurred: false });
      layer.draw(pen, width, height, width / 2 - x * unit, height / 2 - y * unit);
      const moving = time < 1 && layer === this.#layers.at(-1);
      if (moving || (pen.blurred && !pen.zooming)) this.#repaint([layer]);
      if (pen.awaited.size) Promise.all(pen.awaited).then(() => this.#repaint([layer]));
      complete &&= !pen.awaited.size;
    }
    if (complete) for (const resolve of this.#onDrawn.splice(0)) resolve();
  }
}
