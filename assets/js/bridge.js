// The JavaScript that Python calls, as members of `window.hexRealms`.
export { default as morph } from "morphdom";
export { Board } from "./board.js";
