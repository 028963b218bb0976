// PyScript's own worker.
import "polyscript/esm/worker/_template.js";

// Pyodide tells an iPad from a Mac by maxTouchPoints, which a worker lacks, and needs to know
// because its faster path crashes iOS. Pyodide loads later, on the first message.
const maxTouchPoints = Number(self.name.split("touch=")[1]);
Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
