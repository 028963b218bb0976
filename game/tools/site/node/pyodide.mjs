// Runs Python in the browser's interpreter, with one folder of this machine mounted at /work.
import { answer, job, load } from "./job.mjs";

const { loadPyodide } = await load("pyodide/pyodide.mjs");
const pyodide = await loadPyodide({
  stdLibURL: job.stdlib ?? undefined,
  env: {
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONNODEBUGRANGES: "1", // Columns are a sixth of the bytecode, and useless without sources.
  },
  stdout: console.error,
});
pyodide.mountNodeFS("/work", job.folder);
try {
  answer(await pyodide.runPythonAsync(job.code));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
