// Small helpers for the page. Text always goes in as text, never as markup.

/** @param {string} id @returns {HTMLInputElement} */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} className @param {...(string | Node)} children @returns {HTMLElement} */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Shows a picture from the drawing library, which escapes its text.
 * @param {string} id @param {string} svg @returns {void} */
export function showPicture(id, svg) {
  byId(id).replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

/** @param {string} message @returns {void} */
export function tell(message) {
  byId("message").textContent = message;
}

/** @returns {number} */
export const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Puts a puzzle in the address, and copies that.
 * @param {"code" | "words"} view @param {string} text @returns {Promise<void>} */
export async function share(view, text) {
  history.replaceState(null, "", `#${new URLSearchParams({ [view]: text })}`);
  try {
    await navigator.clipboard.writeText(location.href);
    tell("The link is copied.");
  } catch {
    tell("The link is in the address bar.");
  }
}
