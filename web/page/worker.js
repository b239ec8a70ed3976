/** @file A Web Worker: an instance of the program that runs one service. */

import { Bridge } from "./bridge.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */
/** @typedef {{ module: WebAssembly.Module } | { serve: number, bytes: Bytes, files: Map<string, File> }} Order */
/** @typedef {{ answer: Bytes, more?: true } | { fault: string } | { download: File } | { ready: true }} Reply */

const bridge = new Bridge();
/** @type {Map<string, File>} */
let files = new Map();

/** @type {import("./bridge.js").Functions} */
const functions = {
  worker_tell: () => reply({ answer: bridge.next(), more: true }),
  file_size: () => files.get(bridge.nextText())?.size ?? -1,
  file_read: () => {
    try {
      bridge.leave(new Uint8Array(new FileReaderSync().readAsArrayBuffer(files.get(bridge.nextText()))));
      return true;
    } catch {
      return false;
    }
  },
  file_download: () => {
    const name = bridge.nextText();
    reply({ download: new File([bridge.next()], name) });
  },
};

/** @param {Reply} message */
function reply(message) {
  postMessage(message, { transfer: "answer" in message ? [message.answer.buffer] : [] });
}

/** @param {MessageEvent<Order>} event */
self.onmessage = ({ data }) => {
  try {
    if ("module" in data) {
      bridge.exports = new WebAssembly.Instance(data.module, bridge.imports(data.module, functions)).exports;
      reply({ ready: true });
    } else {
      files = data.files;
      bridge.leave(data.bytes);
      bridge.call(data.serve);
      reply({ answer: bridge.next() });
    }
  } catch (error) {
    reply({ fault: bridge.explain(error) });
    close();
  }
};
