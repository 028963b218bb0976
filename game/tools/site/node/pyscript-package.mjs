// PyScript's Python package, which it publishes as strings in a JavaScript module.
import { pathToFileURL } from "node:url";
import { answer } from "./job.mjs";

const module = await import(pathToFileURL("node_modules/@pyscript/core/src/stdlib/pyscript.js"));
answer(module.default.pyscript);
