// The JavaScript that Python calls, as members of `window.hexRealms`.
import morphdom from "morphdom";

export { Board } from "./board.js";

// Leaves alone what has not changed, and the canvases, whose size the board sets.
const differs = (from, to) =>
  from.tagName === "INPUT" ||
  !(from.tagName === "CANVAS" || to.hasAttribute("data-same") || from.isEqualNode(to));

export function morph(element, html) {
  morphdom(element, `<div>${html}</div>`, { childrenOnly: true, onBeforeElUpdated: differs });
}
