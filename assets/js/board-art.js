// SVG is slow to draw, so each picture is rasterised once for each size that it is shown at.

const SIZES_KEPT = 4;
const RASTERS_A_FRAME = 4;
const pictures = new Map();

export function picture(base, name) {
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

export function forgetRasters() {
  for (const { rasters } of pictures.values()) rasters.clear();
}

// During a zoom the nearest size stands in, and afterwards a few are sharpened in each frame.
// The pen is told of whatever this frame must go without.
export function raster(pen, name, side) {
  const { image, loaded, rasters } = picture(pen.base, name);
  if (rasters.has(side)) return rasters.get(side);
  if (!image.complete) pen.awaited.add(loaded);
  if (!image.complete || !image.naturalWidth) return null;
  if (rasters.size && (pen.zooming || ++pen.rasterised > RASTERS_A_FRAME)) {
    pen.blurred = true;
    const nearer = (a, b) => (Math.abs(a - side) < Math.abs(b - side) ? a : b);
    return rasters.get([...rasters.keys()].reduce(nearer));
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d").drawImage(image, 0, 0, side, side);
  if (rasters.size === SIZES_KEPT) rasters.delete(rasters.keys().next().value);
  rasters.set(side, canvas);
  return canvas;
}
