// PyScript, built from its published source with this folder's stand-ins.
export { hooks } from "@pyscript/core/src/core.js";
