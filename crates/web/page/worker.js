// Runs jobs in WebAssembly, away from the page's thread.

/** @param {string} name @returns {Promise<Response>} */
async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded`);
  return response;
}

/** The module for a job. A worker serves one view, and so needs only one.
 * @param {Job} job @returns {Promise<Core>} */
async function start({ job }) {
  const response = await load(job === "solve" || job === "set" ? "codes.wasm" : "grids.wasm");
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return /** @type {Core} */ (/** @type {unknown} */ (instance.exports));
}

/** @type {Core | undefined} */
let core;
let hasWords = false;

/** @param {Core} core @param {Job} job @returns {unknown} */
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
    core ??= await start(data);
    if (!hasWords && (data.job === "words" || data.job === "hide")) {
      call(core, { job: "load", text: await (await load("words.txt")).text() });
      hasWords = true;
    }
    postMessage({ started: true });
    postMessage(call(core, data));
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
