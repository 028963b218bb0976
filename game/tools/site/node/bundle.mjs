// Bundles scripts and styles with esbuild, and answers with the text of each.
import { resolve } from "node:path";
import { answer, job, load } from "./job.mjs";

const esbuild = await load("esbuild");
const OLDEST_BROWSERS = ["chrome112", "firefox114", "safari16.4"];

function redirect({ path, kind, resolveDir }) {
  if (path.startsWith("pyodide/")) {
    return { path: path.replace("pyodide/", job.pyodide), external: true };
  }
  const full = path.startsWith(".") ? resolve(resolveDir, path).replaceAll("\\", "/") : path;
  if (kind === "dynamic-import" && full.match(job.neverLoaded)) return { external: true };
  for (const [pattern, standIn] of Object.entries(job.swaps)) {
    if (full.match(pattern)) return { path: standIn };
  }
}

async function bundle([name, options]) {
  const { outputFiles } = await esbuild.build({
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: OLDEST_BROWSERS,
    legalComments: "none", // They are all in licences.txt.
    logLevel: "error",
    nodePaths: [resolve("node_modules")],
    plugins: [{ name: "redirect", setup: (build) => build.onResolve({ filter: /./ }, redirect) }],
    ...options,
  });
  return [name, outputFiles[0].text];
}

try {
  answer(Object.fromEntries(await Promise.all(Object.entries(job.bundles).map(bundle))));
} catch {
  process.exitCode = 1; // esbuild has said why.
}
