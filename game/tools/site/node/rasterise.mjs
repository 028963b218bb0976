// Draws SVG pictures as square PNG files.
import { readFileSync, writeFileSync } from "node:fs";
import { answer, job, load, resolve } from "./job.mjs";

const { initWasm, Resvg } = (await load("@resvg/resvg-wasm")).default;
await initWasm(readFileSync(resolve("@resvg/resvg-wasm/index_bg.wasm")));
for (const { svg, size, background, out } of job) {
  const options = { fitTo: { mode: "width", value: size }, background: background ?? undefined };
  writeFileSync(out, new Resvg(svg, options).render().asPng());
}
answer();
