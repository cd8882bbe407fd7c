// Passes requests to the pupils' engine, and stores the progress that it gives back.
"use strict";
/* global Remembered, afterPaint, startEngine, startEngineInWorker */
/* exported Link */

class Link {
  /** @param {boolean} mayBeSlow Where readers set the rules, the engine works apart, so that the page never freezes. */
  static async open(mayBeSlow) {
    const link = new Link(mayBeSlow ? startEngineInWorker() : await startEngine());
    const { key, lessons, terms, seed } = window.nimtutorCourse;
    const earlier = Remembered.readUnshared(key);
    await link.ask({
      start: { lessons, terms, seed: seed ?? String(Math.floor(Math.random() * 2 ** 53)), earlier },
    });
    if (!link.isNewer) Remembered.forgetUnshared(key);
    return link;
  }

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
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
    const reply = JSON.parse(await this.engine("call", JSON.stringify({ saved, request })));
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
