// The Trackword view.
import { byId, element, seed, share, showPicture, tell } from "./dom.js";
import { Engine } from "./engine.js";

const MOST_WORDS = 2000;
const [solver, drawer] = [new Engine(), new Engine()];

/** Draws the grid, with a word's route if one is given. @param {Omit<FoundWord, "points">} [found] @returns {void} */
function draw({ word, route } = { word: "", route: [] }) {
  for (const button of byId("word-list").querySelectorAll("button")) {
    button.ariaPressed = String(button.textContent === word);
  }
  drawer.ask("route", { grid: byId("grid").value, route }, ({ svg }) => {
    showPicture("board", svg);
    byId("route").textContent = word && `${word.toUpperCase()} runs through cells ${route.join(", ")}.`;
  }, fail);
}

/** @param {string} cause @returns {void} */
function fail(cause) {
  for (const id of ["targets", "word-list", "board", "route"]) byId(id).replaceChildren();
  byId("found").replaceChildren(element("span", "error", cause));
}

/** @param {Replies["words"]} reply @returns {void} */
function show({ words, score, targets, warning }) {
  const cut = words.length > MOST_WORDS ? ` (the longest ${MOST_WORDS} are listed)` : "";
  byId("found").textContent = `Words: ${words.length}${cut}. Boggle score: ${score}.`;
  byId("targets").textContent = targets && `Targets: ${targets.average} average, ${targets.good} good, ${targets.excellent} excellent.`;
  if (warning) tell(`Note: ${warning}.`);
  const groups = [...Map.groupBy(words.slice(0, MOST_WORDS), ({ word }) => word.length)];
  byId("word-list").replaceChildren(...groups.flatMap(([letters, group]) => {
    const buttons = group.map((found) => Object.assign(element("button", "", found.word), { onclick: () => draw(found) }));
    return [element("h3", "", `${letters} letters`), element("p", "row", ...buttons)];
  }));
  draw(words[0]);
}

/** Solves the grid, or this one in its place. @param {string} [shared] @returns {void} */
export function open(shared) {
  if (shared) byId("grid").value = shared;
  byId("found").textContent = "Looking for words…";
  tell("");
  solver.ask("words", { grid: byId("grid").value }, show, fail);
}

byId("grid").oninput = () => open();
byId("hide").onclick = () => {
  solver.ask("hide", { word: byId("secret").value, seed: seed() }, ({ grid }) => open(grid.join("\n").toUpperCase()), tell);
};
byId("share-words").onclick = () => share("words", byId("grid").value);
