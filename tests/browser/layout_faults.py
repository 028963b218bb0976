"""What is measurably wrong with the page as it is laid out now."""

WATCH_THE_CANVAS = """
const { fillText } = CanvasRenderingContext2D.prototype;
window.written = [];
CanvasRenderingContext2D.prototype.fillText = function (words, x, y) {
    const pixel = this.canvas.clientHeight / this.canvas.height;
    const at = this.getTransform().transformPoint({ x, y });
    const size = this.font.match(/([\\d.]+)px/)[1] * this.getTransform().d;
    if (this.canvas.isConnected) written.push([words, size * pixel, at.x * pixel, at.y * pixel]);
    fillText.call(this, words, x, y);
};
"""
"""An init script. It notes each text drawn on a canvas, with its size and place in CSS pixels."""

FIND = """(mayScroll) => {
    const [TARGET, SMALLEST_TEXT, SLACK] = [44, 12, 1];
    const CONTROLS = "a, button, input, select, textarea, [role=spinbutton]";
    const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const page = document.documentElement;
    const faults = new Set();
    const style = getComputedStyle;
    const box = (element) => element.getBoundingClientRect();
    const label = (element) => element.id ? `#${element.id}` : element.getAttribute("class");

    // A thing is a line of text, a picture or a control, with the box that it is seen in.
    const things = [];
    const visit = (element) => {
        const look = style(element);
        if (look.display === "none" || look.clipPath === "inset(50%)") return;
        if (element.matches(`${CONTROLS}, img, svg, #map`)) {
            const name = label(element) ?? element.tagName;
            things.push({ name, element, rect: box(element), control: element.matches(CONTROLS) });
        }
        for (const node of element.matches("svg, select, textarea") ? [] : element.childNodes) {
            if (node instanceof Element) visit(node);
            else if (node.data.trim()) addText(node, element, parseFloat(look.fontSize));
        }
    };
    const addText = (node, element, size) => {
        const name = `"${node.data.trim().slice(0, 24)}"`;
        if (size < SMALLEST_TEXT) faults.add(`small text: ${name}`);
        const range = new Range();
        range.selectNode(node);
        for (const { x, y, width, height } of range.getClientRects()) {
            // A line's box is taller than its ink.
            const rect = new DOMRect(x, y + height / 2 - 0.35 * size, width, 0.7 * size);
            if (width > SLACK) things.push({ name, element, rect, text: node });
        }
    };
    visit(root);

    const across = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
    const down = (a, b) => a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
    const meet = (a, b) => {
        const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
        const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
        return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    };
    const playing = root.querySelector("#map") && !mayScroll;
    if (page.scrollWidth > page.clientWidth) faults.add("page scrolls: sideways");
    if (playing && page.scrollHeight > page.clientHeight) faults.add("page scrolls: down");

    for (const thing of things) {
        const { name, element, rect } = thing;
        if (thing.control && Math.min(rect.width, rect.height) < TARGET - 0.1) {
            faults.add(`small control: ${name}`);
        }
        if (element.id === "map" && Math.min(rect.width, rect.height) < 3 * TARGET) {
            faults.add("small map");
        }
        thing.seen = rect;
        let scrolls = false;
        let holder = thing.text ? element : element.parentElement;
        for (; holder !== root.parentElement; holder = holder.parentElement) {
            const { overflowY, backgroundColor, display } = style(holder);
            const painted = backgroundColor !== "rgba(0, 0, 0, 0)" && display !== "inline";
            if (overflowY === "visible" && !painted && !holder.matches(CONTROLS)) continue;
            const edge = box(holder);
            if (overflowY === "hidden" && holder.matches(".summary") && rect.left > edge.right) {
                thing.seen = new DOMRect(); // An earlier auction with no room is left out whole.
                break;
            }
            if (thing.text && style(holder).textOverflow === "ellipsis") {
                thing.seen = meet(rect, edge); // Shortened on purpose, and marked as such.
                break;
            }
            if (overflowY === "auto" && edge.height < Math.min(TARGET, holder.scrollHeight - 1)) {
                faults.add(`no room to scroll: ${label(holder)}`);
            }
            scrolls ||= overflowY === "auto";
            if (!across(rect, edge) || !(scrolls || down(rect, edge))) {
                faults.add(`clipped: ${name} by ${label(holder)}`);
            }
            if (scrolls) thing.seen = meet(thing.seen, edge);
        }
        const hidden = thing.seen.height < rect.height - SLACK;
        if (playing && hidden && element.matches(".primary, .cell")) {
            faults.add(`out of sight: ${name}`);
        }
        const screen = new DOMRect(0, 0, page.clientWidth, page.clientHeight);
        const fixed = playing || root.matches("dialog");
        const inView = across(thing.seen, screen) && (!fixed || down(thing.seen, screen));
        if (thing.seen.height && !inView) faults.add(`off the screen: ${name}`);
    }

    // Some things are meant to lie over others, but not over their own neighbours.
    const layer = ({ element }) => element.closest(".notice, .bid-cards");
    const stacked = ({ element }) => element.closest(".wreath, .portrait, .choices label, .file");
    const holds = (a, b) =>
        (a.control ? a.element.contains(b.element) : a.text && a.text === b.text);
    things.forEach((a, index) => {
        for (const b of things.slice(index + 1)) {
            const { width, height } = meet(a.seen, b.seen);
            if (width <= SLACK || height <= SLACK || holds(a, b) || layer(a) !== layer(b)) continue;
            if (stacked(a) && stacked(a) === stacked(b)) continue;
            faults.add(`overlap: ${a.name}, ${b.name}`);
        }
    });

    for (const [words, size] of window.written?.splice(0) ?? []) {
        if (size < SMALLEST_TEXT - 0.05) faults.add(`small text on the map: "${words}"`);
    }
    return [...faults];
}"""


def faults(page, *, may_scroll=False):
    """`may_scroll` lets even a game scroll down, as it must when its text is enlarged."""
    return page.evaluate(FIND, may_scroll)
