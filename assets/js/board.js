// Replays a scene made in Python (game/ui/board/scene.py) onto the canvas. It knows no rules, and
// draws a frame only when the scene, the viewpoint or the canvas changed, or something is moving.

const LARGEST_CANVAS = 4096; // iOS draws nothing on a larger one
const SMALLEST_TEXT = 12;
const GROUP_REACH = 150;
const SIZES_KEPT = 4;
const SHARPENED_A_FRAME = 3;

const pictures = new Map();

function picture(base, name) {
  if (!pictures.has(name)) {
    const image = new Image();
    const loaded = new Promise((resolve) => {
      image.onload = image.onerror = resolve;
    });
    image.src = `${base}art/${name}.svg`;
    pictures.set(name, { image, loaded, rasters: new Map() });
  }
  return pictures.get(name);
}

const ease = (t) => t * t * (3 - 2 * t);

export class Board {
  // For morphdom: leave alone what has not changed, and the canvas, whose size is set here.
  static morphOptions = {
    childrenOnly: true,
    onBeforeElUpdated: (from, to) =>
      from.tagName === "INPUT" || (from.tagName !== "CANVAS" && !from.isEqualNode(to)),
  };

  static preload(base, names) {
    for (const name of names) picture(base, name);
  }

  #base;
  #canvas = null;
  #context = null;
  #observer;
  #scene = null;
  #began = 0;
  #frame = 0;
  #gesturing = false;
  #awaited = new Set();
  #onDrawn = [];
  #pass = null; // what one frame needs while it is drawn

  constructor(base, onResize) {
    this.#base = base;
    this.#observer = new ResizeObserver(() => {
      onResize();
      this.#draw(); // at once, or the browser would stretch the old frame
    });
    const redraw = () => this.#request();
    document.addEventListener("visibilitychange", redraw);
    document.fonts.addEventListener("loadingdone", redraw);
    addEventListener("resize", redraw); // a new pixel ratio changes no element's size
  }

  attach(canvas) {
    this.#observer.disconnect();
    this.#canvas = canvas;
    this.#context = canvas?.getContext("2d");
    this.#scene = null;
    if (!canvas) return;
    this.#observer.observe(canvas);
    canvas.addEventListener("contextrestored", () => {
      for (const { rasters } of pictures.values()) rasters.clear();
      this.#request();
    });
  }

  show(json) {
    const [viewpoint, marks, take, seconds] = JSON.parse(json);
    if (take !== this.#scene?.take) this.#began = performance.now();
    this.#scene = { viewpoint, marks, take, seconds };
    this.#gesturing = false;
    this.#request();
  }

  look(scale, x, y) {
    if (!this.#scene) return;
    this.#gesturing ||= scale !== this.#scene.viewpoint[0];
    this.#scene.viewpoint = [scale, x, y];
    this.#request();
  }

  // Resolves after a frame in which no picture was missing.
  drawn() {
    this.#request();
    return new Promise((resolve) => this.#onDrawn.push(resolve));
  }

  #request() {
    if (this.#scene) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const canvas = this.#canvas;
    if (!this.#scene || !canvas?.clientWidth || !canvas.clientHeight) return;
    const { clientWidth, clientHeight } = canvas;
    const ratio = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(clientWidth, clientHeight));
    const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const { viewpoint, marks, seconds } = this.#scene;
    const [scale, x, y] = viewpoint;
    const time = seconds ? Math.min(1, (performance.now() - this.#began) / 1000 / seconds) : 1;
    const unit = scale * ratio;
    this.#pass = { ratio, unit, time, font: 0, sharpened: 0, unfinished: time < 1 };
    this.#context.clearRect(0, 0, width, height);
    Object.assign(this.#context, {
      lineCap: "round",
      lineJoin: "round",
      textAlign: "center",
      textBaseline: "alphabetic",
    });
    this.#marks(marks, width / 2 - x * unit, height / 2 - y * unit, unit);

    if (this.#pass.unfinished) this.#request();
    if (!this.#awaited.size) for (const resolve of this.#onDrawn.splice(0)) resolve();
  }

  // (ox, oy) is the origin in device pixels, and k the device pixels in a map unit.
  #marks(marks, ox, oy, k) {
    for (const mark of marks) {
      switch (mark[0]) {
        case "group": this.#group(mark, ox, oy, k); break;
        case "image": this.#image(mark, ox, oy, k); break;
        case "text": this.#text(mark, ox, oy, k); break;
        case "pill": this.#pill(mark, ox, oy, k); break;
        case "path": this.#path(mark, ox, oy, k); break;
        case "moving": this.#moving(mark, ox, oy, k); break;
      }
    }
  }

  #group([, x, y, marks], ox, oy, k) {
    const [left, top, reach] = [ox + x * k, oy + y * k, GROUP_REACH * k];
    const { width, height } = this.#canvas;
    if (left < -reach || top < -reach || left > width + reach || top > height + reach) return;
    this.#marks(marks, left, top, k);
  }

  #moving([, poses, marks], ox, oy, k) {
    const { time } = this.#pass;
    if (time < poses[0][0]) return;
    const next = poses.findIndex((pose) => pose[0] > time);
    const [from, to] = next < 0 ? [poses.at(-1), poses.at(-1)] : [poses[next - 1], poses[next]];
    const share = next < 0 ? 0 : ease((time - from[0]) / (to[0] - from[0]));
    const [, x, y, size, opacity] = from.map((value, i) => value + (to[i] - value) * share);
    if (opacity <= 0) return;
    this.#context.globalAlpha = opacity;
    this.#marks(marks, ox + x * k, oy + y * k, k * size);
    this.#context.globalAlpha = 1;
  }

  #image([, name, x, y, size], ox, oy, k) {
    const raster = this.#raster(name, Math.max(1, Math.round(size * this.#pass.unit)));
    if (!raster) return;
    const side = Math.round(size * k);
    const [left, top] = [Math.round(ox + x * k - side / 2), Math.round(oy + y * k - side / 2)];
    this.#context.drawImage(raster, left, top, side, side);
  }

  // SVG is slow to draw, so each picture is rasterised once for each size. While a zoom is under
  // way the nearest size stands in, and afterwards a few are sharpened in each frame.
  #raster(name, side) {
    const { image, loaded, rasters } = picture(this.#base, name);
    if (rasters.has(side)) return rasters.get(side);
    if (!image.complete && !this.#awaited.has(name)) {
      this.#awaited.add(name);
      loaded.then(() => {
        this.#awaited.delete(name);
        this.#request();
      });
    }
    if (!image.complete || !image.naturalWidth) return null;
    if (rasters.size && (this.#gesturing || ++this.#pass.sharpened > SHARPENED_A_FRAME)) {
      this.#pass.unfinished ||= !this.#gesturing;
      const nearer = (a, b) => (Math.abs(a - side) < Math.abs(b - side) ? a : b);
      return rasters.get([...rasters.keys()].reduce(nearer));
    }
    const raster = Object.assign(document.createElement("canvas"), { width: side, height: side });
    raster.getContext("2d").drawImage(image, 0, 0, side, side);
    if (rasters.size === SIZES_KEPT) rasters.delete(rasters.keys().next().value);
    rasters.set(side, raster);
    return raster;
  }

  #text([, words, x, y, size, colour], ox, oy, k) {
    const context = this.#context;
    const font = Math.ceil(Math.max(SMALLEST_TEXT * this.#pass.ratio, size * k - 0.5));
    if (font !== this.#pass.font) context.font = `700 ${font}px "Source Sans 3", sans-serif`;
    this.#pass.font = font;
    context.fillStyle = colour;
    context.fillText(words, ox + x * k, oy + y * k + font * 0.33);
  }

  #pill([, x, y, width, height, fill, edge], ox, oy, k) {
    const [w, h] = [width * k, height * k];
    const corner = Math.min(h / 2, w / 3.5);
    this.#context.beginPath();
    this.#context.roundRect(ox + x * k - w / 2, oy + y * k - h / 2, w, h, corner);
    this.#paint(fill, edge, this.#pass.ratio);
  }

  #path([, points, closed, fill, stroke, width, dash], ox, oy, k) {
    const context = this.#context;
    context.beginPath();
    for (let i = 0; i < points.length; i += 2) {
      context.lineTo(ox + points[i] * k, oy + points[i + 1] * k);
    }
    if (closed) context.closePath();
    if (dash) context.setLineDash([1, dash * k]);
    this.#paint(fill, stroke, width * k);
    if (dash) context.setLineDash([]);
  }

  #paint(fill, stroke, width) {
    const context = this.#context;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke();
    }
  }
}
