// The pattern view. A drawn pattern may be a real lock, so it lives in `touched` and nowhere else.
import { byId, element, showPicture, tell } from "./dom.js";
import { Engine } from "./engine.js";

const [tracer, counter] = [new Engine(), new Engine()];
/** @type {number[]} */
let touched = [0, 2, 6, 8];
/** @type {HTMLElement[]} */
let buttons = [];
let isDragging = false;

/** @returns {number} */
const side = () => Number(byId("side").value);

/** @param {Replies["trace"]} reply @returns {void} */
function show({ dots, walk, reason, lineage, scores, svg }) {
  showPicture("lock-picture", svg);
  buttons.forEach((button, dot) => button.setAttribute("aria-pressed", String(dots.includes(dot))));
  byId("digits").textContent = walk || "None yet";
  byId("lineage").textContent = lineage && `${lineage}.`;
  const items = scores.map(({ name, value, rank }) => {
    const title = `${name[0].toUpperCase()}${name.slice(1)}: ${Number(value.toFixed(2))}`;
    return element("li", "", title, element("span", "hint", rank ?? ""));
  });
  byId("scores").replaceChildren(...(reason ? [element("li", "", reason)] : items));
  byId("beginning").textContent = "";
  counter.ask("count", { side: side(), prefix: dots }, ({ total }) => {
    const what = dots.length ? "Patterns that begin this way" : "Patterns on this grid";
    byId("beginning").textContent = `${what}: ${total ? BigInt(total).toLocaleString("en") : "too many to count quickly"}`;
  }, tell);
}

/** @param {number[]} dots @returns {void} */
function trace(dots) {
  touched = dots;
  tracer.ask("trace", { side: side(), touched }, show, tell);
}

/** @param {number} dot @returns {void} */
function touch(dot) {
  if (dot >= 0 && touched.at(-1) !== dot) trace([...touched, dot]);
}

/** Lays a button over each dot of the picture, whose dots are 100 apart within a margin of 60. @returns {void} */
export function open() {
  const percent = (/** @type {number} */ units) => `${(100 * units) / (100 * side() + 20)}%`;
  buttons = Array.from({ length: side() ** 2 }, (_, dot) => {
    const [row, col] = [Math.floor(dot / side()), dot % side()];
    const button = element("button", "dot");
    Object.assign(button.style, { left: percent(60 + 100 * col), top: percent(60 + 100 * row), width: percent(62) });
    button.ariaLabel = `Dot ${dot + 1}, row ${row + 1}, column ${col + 1}`;
    // A pointer is handled below; a click without one comes from a key or a screen reader.
    button.onclick = (event) => event.detail === 0 && touch(dot);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side(), ArrowDown: side() }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons[dot + step]?.focus();
    };
    return button;
  });
  byId("dots").replaceChildren(...buttons);
  trace(touched);
}

/** @param {PointerEvent} event @returns {number} */
const dotAt = (event) => buttons.indexOf(/** @type {HTMLElement} */ (document.elementFromPoint(event.clientX, event.clientY)));

byId("lock").onpointerdown = (event) => {
  isDragging = true;
  trace([]);
  touch(dotAt(event));
};
byId("lock").onpointermove = (event) => isDragging && touch(dotAt(event));
window.onpointerup = window.onpointercancel = () => (isDragging = false);
byId("clear").onclick = () => trace([]);
byId("side").onchange = () => {
  touched = [];
  open();
};
