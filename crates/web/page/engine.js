// One worker, on which a new job cancels the last.

/** A job that nobody wants gets this long to end, since a new worker has to load everything again. */
const GRACE_MS = 150;

/** @typedef {{ name: keyof Jobs, fields: object, done: (reply: never) => void, failed: (cause: string) => void }} Task */

export class Engine {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Task | undefined} */ #running;
  /** @type {Task | undefined} */ #waiting;
  #hasStarted = false;
  #timer = 0;

  /**
   * Calls `done` or `failed`, unless another job is asked for first.
   * @template {keyof Jobs} J
   * @param {J} name
   * @param {Jobs[J]} fields
   * @param {(reply: Replies[J]) => void} done
   * @param {(cause: string) => void} failed
   * @returns {void}
   */
  ask(name, fields, done, failed) {
    this.#waiting = { name, fields, done, failed };
    if (this.#running) this.#cancelSoon();
    else this.#next();
  }

  /** @returns {void} */
  #cancelSoon() {
    if (!this.#hasStarted || !this.#waiting || this.#timer) return;
    this.#timer = window.setTimeout(() => {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#next();
    }, GRACE_MS);
  }

  /** @returns {void} */
  #next() {
    clearTimeout(this.#timer);
    [this.#running, this.#waiting, this.#hasStarted, this.#timer] = [this.#waiting, undefined, false, 0];
    if (!this.#running) return;
    this.#worker ??= new Worker("worker.js");
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#receive({ error: "the solver could not be started" });
    this.#worker.postMessage({ [this.#running.name]: this.#running.fields });
  }

  /** @param {Partial<Replies & Failure & { started: boolean }>} reply @returns {void} */
  #receive(reply) {
    if (reply.started !== undefined) {
      // A worker that is loading is never cancelled, since the next would only load the same.
      clearTimeout(this.#timer);
      [this.#hasStarted, this.#timer] = [reply.started, 0];
      return this.#cancelSoon();
    }
    const wanted = this.#waiting ? undefined : this.#running;
    this.#next();
    if (reply.error) wanted?.failed(reply.error);
    else wanted?.done(/** @type {never} */ (reply[wanted.name]));
  }
}
