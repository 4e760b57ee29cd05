// The code-lock view.
import { byId, element, seed, share, tell } from "./dom.js";
import { Engine } from "./engine.js";

/** Past this many lines, only those that need a look are listed. */
const MOST_LINES = 300;
const engine = new Engine();
/** @type {Replies["solve"] | undefined} */
let solved;

/** @returns {void} */
function enableButtons() {
  byId("step").disabled = byId("reveal").disabled = !solved?.answer || byId("answer").textContent !== "";
}

/** @param {string} text @param {Replies["solve"]} reply @returns {void} */
function show(text, reply) {
  solved = reply;
  const lines = ["", ...text.split(/[\n\u0085\u2028\u2029]/)];
  const marks = Map.groupBy(reply.marks, (mark) => mark.line ?? 0);
  const items = lines.flatMap((line, number) => {
    const own = marks.get(number) ?? [];
    const matters = own.some(({ kind }) => kind === "error" || kind === "warning");
    if (!matters && (!line.trim() || number > MOST_LINES)) return [];
    return [element("li", "", line, ...own.map((mark) => element("span", mark.kind, mark.text)))];
  });
  byId("lines").replaceChildren(...items.slice(0, 2 * MOST_LINES));
  byId("notes").replaceChildren(...reply.notes.map((note) => element("p", "quiet", note)));
  enableButtons();
}

/** Reads the puzzle, or this one in its place. @param {string} [shared] @returns {void} */
export function open(shared) {
  if (shared) byId("puzzle").value = shared;
  const text = byId("puzzle").value;
  solved = undefined;
  byId("steps").replaceChildren();
  byId("answer").textContent = "";
  tell("");
  enableButtons();
  engine.ask("solve", { text }, (reply) => show(text, reply), tell);
}

/** @returns {void} */
function reveal() {
  const [headline, ...details] = (solved?.answer ?? "").trimEnd().split("\n");
  byId("answer").replaceChildren(element("p", "big", headline), ...details.map((line) => element("p", "", line)));
  enableButtons();
}

byId("puzzle").oninput = () => open();
byId("reveal").onclick = reveal;
byId("step").onclick = () => {
  const step = solved?.steps[byId("steps").childElementCount];
  if (step) byId("steps").append(element("li", "", step));
  else reveal();
};
byId("set").onclick = () => {
  engine.ask("set", { difficulty: byId("difficulty").value, seed: seed() }, ({ text }) => open(text), tell);
};
byId("share-code").onclick = () => share("code", byId("puzzle").value);
