// Starts the engine, passes it requests, and stores the progress that it gives back.
"use strict";
/* global Remembered, afterPaint */
/* exported Link */

/** A worker is given this as text, so it names nothing outside itself. @param {() => Bindings} bind @param {string} base64 */
async function startEngine(bind, base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const bindings = bind();
  await bindings({ module_or_path: bytes });
  const engine = bindings.Engine.create();
  return (/** @type {string} */ call) => engine.call(call);
}

/** @returns {(call: string) => Promise<string>} It takes one call at a time. */
function startEngineInWorker() {
  const { bind, base64 } = window.nimtutorEngine;
  const source = `const started = (${startEngine})(${bind}, "${base64}");
    onmessage = ({ data }) => started.then((call) => call(data)).then(postMessage, () => postMessage(null));`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  return (call) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("the engine stopped")));
      worker.onerror = () => reject(new Error("the engine stopped"));
      worker.postMessage(call);
    });
}

class Link {
  /** @param {boolean} mayBeSlow Where readers set the rules, the engine works apart, so that the page never freezes. */
  static async open(mayBeSlow) {
    const { bind, base64 } = window.nimtutorEngine;
    const link = new Link(mayBeSlow ? startEngineInWorker() : await startEngine(bind, base64));
    const { key, lessons, terms, seed } = window.nimtutorCourse;
    const earlier = Remembered.readUnshared(key);
    await link.ask({
      start: { lessons, terms, seed: seed ?? String(Math.floor(Math.random() * 2 ** 53)), earlier },
    });
    if (!link.isNewer) Remembered.forgetUnshared(key);
    return link;
  }

  /** @param {(call: string) => string | Promise<string>} call */
  constructor(call) {
    this.call = call;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** Whether a later book wrote the stored progress, which must then be left as it is. */
    this.isNewer = false;
    /** @type {string | null} */
    this.unstored = null;
  }

  /** @param {object} request @returns {Promise<Reply>} */
  ask(request) {
    const reply = this.queue.then(() => this.exchange(request));
    this.queue = reply.catch(() => {});
    return reply;
  }

  /** @param {object} request */
  async exchange(request) {
    const { key } = window.nimtutorCourse;
    const saved = this.isNewer ? this.unstored : Remembered.read(key);
    /** @type {Reply} */
    const reply = JSON.parse(await this.call(JSON.stringify({ saved, request })));
    this.isNewer ||= reply.found === "newer";
    if (reply.found === "damaged") {
      Remembered.write(`${key}:damaged`, saved);
      Remembered.write(key, null);
    }
    if (reply.saved) {
      if (this.isNewer) this.unstored = reply.saved;
      else Remembered.write(key, reply.saved);
      afterPaint(() => dispatchEvent(new Event("storage")));
    }
    return reply;
  }
}
