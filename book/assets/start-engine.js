// Unpacks and starts the engine that this page has loaded: the pupils' or the teachers'.
"use strict";
/* exported startEngine, startEngineInWorker */

/**
 * A worker is given this as text, so it names nothing outside itself.
 * @param {Packed<Unpacker>} unpacker @param {Packed<Bindings>} packed
 * @returns {Promise<Engine>}
 */
async function startEngine(unpacker = window.nimtutorUnpacker, packed = window.nimtutorEngine) {
  const bytesOf = (/** @type {string} */ base64) => {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  };
  const [first, second] = [unpacker.bind(), packed.bind()];
  await first({ module_or_path: bytesOf(unpacker.base64) });
  await second({ module_or_path: first.unpack(bytesOf(packed.base64)) });
  const engine = second.Engine.create();
  return (method, ...values) => engine[method](...values);
}

/** So that long work never freezes the page. @returns {Engine} */
function startEngineInWorker() {
  const packed = [window.nimtutorUnpacker, window.nimtutorEngine].map(
    ({ bind, base64 }) => `{ bind: ${bind}, base64: "${base64}" }`,
  );
  const source = `const started = (${startEngine})(${packed});
    onmessage = ({ data }) => started.then((call) => call(...data)).then(
      (value) => postMessage({ value }),
      (error) => postMessage({ refusal: typeof error === "string" ? error : "the engine stopped" }),
    );`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  /** @type {((reply: { value?: unknown, refusal?: string }) => void)[]} */
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = () => waiting.splice(0).forEach((settle) => settle({ refusal: "the engine stopped" }));
  return (...call) =>
    new Promise((resolve, reject) => {
      waiting.push(({ value, refusal }) => (refusal ? reject(new Error(refusal)) : resolve(value)));
      worker.postMessage(call);
    });
}
