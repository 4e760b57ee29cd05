// Runs jobs in WebAssembly, away from the page's thread.

/** @typedef {CodeReply | GridReply | WordReply | Failure} Reply */

/** @param {string} name @returns {Promise<Response>} */
async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded`);
  return response;
}

/** @param {string} module @returns {Promise<Core>} */
async function start(module) {
  const response = await load(`${module}.wasm`);
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return /** @type {Core} */ (/** @type {unknown} */ (instance.exports));
}

/** A worker serves one view, and so holds only one module. @type {Core | undefined} */
let core;
let hasWords = false;
let hasLanguages = false;

/** Whether every line was understood. The first module reads only English.
 * @param {Reply} reply @returns {boolean} */
function isWhollyRead(reply) {
  return !("solve" in reply) || reply.solve.marks.every(({ kind }) => kind === "hint");
}

/** @param {Core} core @param {Job} job @returns {Reply} */
function call(core, job) {
  const request = new TextEncoder().encode(JSON.stringify(job));
  // Memory may move during a call, so each view is made after it.
  const at = core.buffer(request.length);
  new Uint8Array(core.memory.buffer, at, request.length).set(request);
  const length = core.answer();
  const from = core.buffer(length);
  return JSON.parse(new TextDecoder().decode(new Uint8Array(core.memory.buffer, from, length)));
}

onmessage = async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    const isWords = "words" in data || "hide" in data || "route" in data;
    core ??= await start("solve" in data || "set" in data ? "codes" : isWords ? "words" : "grids");
    if (!hasWords && ("words" in data || "hide" in data)) {
      const lists = ["words.txt", "familiar.txt"].map(async (name) => (await load(name)).text());
      const [words, familiar] = await Promise.all(lists);
      call(core, { load: { words, familiar } });
      hasWords = true;
    }
    postMessage({ started: true });
    let reply = call(core, data);
    if (!hasLanguages && !isWhollyRead(reply)) {
      postMessage({ started: false });
      core = await start("languages");
      hasLanguages = true;
      postMessage({ started: true });
      reply = call(core, data);
    }
    postMessage(reply);
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
