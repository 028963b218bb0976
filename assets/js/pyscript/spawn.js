// Stands in for the module that starts PyScript's worker from a blob. Started from a file, the
// worker is served offline by the service worker in every browser, and needs no looser policy.
import coincident from "coincident/window/main";

const { Worker } = coincident({ transfer: false });

export default (options) =>
  new Worker(new URL("worker.js", import.meta.url), {
    ...options,
    name: `hex-realms?touch=${navigator.maxTouchPoints}`,
  });
