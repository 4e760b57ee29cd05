// Shows the view that the address names: `#pattern`, or `#code=…` with a shared puzzle.
import * as code from "./code.js";
import { byId, tell } from "./dom.js";
import * as pattern from "./pattern.js";
import * as words from "./words.js";

/** @type {Map<string, (shared?: string) => void>} */
const views = new Map([["code", code.open], ["pattern", pattern.open], ["words", words.open]]);

/** @returns {void} */
function route() {
  const [name, shared] = [...new URLSearchParams(location.hash.slice(1))].find(([key]) => views.has(key)) ?? ["code", ""];
  for (const view of views.keys()) byId(`${view}-view`).hidden = view !== name;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  tell("");
  views.get(name)?.(shared);
}

window.onhashchange = route;
route();
