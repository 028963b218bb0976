// Starts PyScript, and gives Python `window.hexRealms`. The build defines SITE.
import { absolute, downloadAll, refetchAfterReload, refetching } from "./downloads.js";
import { offline, startOffline } from "./offline.js";
import { hideLoading, showFailure, showProgress, withdrawFailure } from "./screens.js";

const PATIENCE_SECONDS = 15;
const DOWNLOAD_SHARE = 0.85;
const NOT_LOADED = "Part of the game did not arrive. Check your connection, then try again.";
const STALLED = "The game has stopped loading. Check your connection, then try again.";
const CRASHED = "The game stopped unexpectedly. Reload to carry on from your last saved move.";

let started = false;
let watchdog;

function fail(message, details = "") {
  clearInterval(watchdog);
  // Chrome's stacks begin with the message, and those of other browsers do not.
  const stack = details.stack ?? "";
  const text = stack.includes(details) ? stack : `${details}\n${stack}`;
  showFailure(message, text, started ? "Reload" : "Retry", () => {
    if (!started) refetchAfterReload();
    location.reload();
  });
}

/** Pyodide waits for ever on some failures, so a long silence counts as one. */
function progress(fraction, stage) {
  if (started) return;
  withdrawFailure(STALLED);
  showProgress(fraction, stage);
  clearInterval(watchdog);
  // Counted in ticks, so that time in which the page was busy or asleep does not count.
  let silence = 0;
  watchdog = setInterval(() => {
    if (++silence === PATIENCE_SECONDS) fail(STALLED, `${silence} s of silence after: ${stage}`);
  }, 1000);
}

function ready() {
  if (started) return;
  started = true;
  performance.mark("python-ready");
  clearInterval(watchdog);
  withdrawFailure(STALLED);
  hideLoading();
  startOffline();
}

/** PyScript only logs an exception that reaches it, and Pyodide only throws when it dies. */
function watchInterpreter({ interpreter, io }) {
  progress(0.97, "Setting the table…");
  const { stderr } = io;
  io.stderr = (error) => {
    stderr(error);
    if (error instanceof Error) fail(CRASHED, error);
  };
  interpreter._api.on_fatal = (error) => fail(CRASHED, error);
  window.hexRealms.interpreter = interpreter;
}

async function boot() {
  window.hexRealms = {
    base: absolute(SITE.base),
    version: SITE.version,
    worker: SITE.worker,
    offline,
    ready,
    fail,
  };
  progress(0, "Fetching the game…");
  addEventListener("unhandledrejection", ({ reason }) => started || fail(NOT_LOADED, reason));
  const downloads = downloadAll(SITE.downloads, (fraction) =>
    progress(fraction * DOWNLOAD_SHARE, fraction < 1 ? "Fetching the game…" : "Starting Python…"),
  );
  if (refetching) await downloads;
  for (const href of Object.values(SITE.modules)) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link);
  }

  // Python starts at once. PyScript, which loads meanwhile, is handed that interpreter.
  const { interpreter, bridge, pyscript } = SITE.modules;
  const python = import(absolute(interpreter)).then((module) => module.loadPyodide());
  const page = import(absolute(bridge)).then(async (exports) => {
    Object.assign(window.hexRealms, exports);
    exports.Board.preload(hexRealms.base, SITE.firstArt[location.hash.split("?")[0]] ?? []);
    const { hooks } = await import(absolute(pyscript));
    hooks.main.onReady.add(watchInterpreter);
  });
  await Promise.all([downloads, python, page]);
}

if (document.documentElement.dataset.boot !== "too-old") {
  boot().catch((error) => fail(NOT_LOADED, error));
}
