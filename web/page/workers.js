/** @file The page's end of its Web Workers. */

import { download, files } from "./files.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */

/** @param {string} name of one of the site's files */
export async function fetchFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  return response;
}

/** One worker, with what it has said. */
class Helper {
  /** @type {Bytes[]} */
  answers = [];
  /** Why it has stopped, until the program has been told. */
  fault = "";
  /** The address of the function that takes its messages. */
  serve = 0;
  /** The reply to the first message, which holds the service, says nothing. */
  #hasService = false;

  /**
   * @param {string} script
   * @param {WebAssembly.Module} module
   */
  constructor(script, module) {
    this.worker = new Worker(script, { type: "module" });
    this.worker.postMessage({ module });
    this.worker.onerror = (event) => {
      this.fault = event.message || "the browser could not start a worker";
    };
    /** @param {MessageEvent<import("./worker.js").Reply>} event */
    this.worker.onmessage = ({ data }) => {
      if ("fault" in data) this.fault = data.fault;
      else if ("download" in data) download(data.download);
      else if ("ready" in data) return;
      else if (this.#hasService) this.answers.push(data.answer);
      else this.#hasService = true;
    };
    /** Settles once the worker runs or has failed, after the handlers above. */
    this.started = new Promise((settle) => {
      for (const type of ["message", "error"]) this.worker.addEventListener(type, settle, { once: true });
    });
  }

  /** @param {Bytes} bytes */
  send(bytes) {
    this.worker.postMessage({ serve: this.serve, bytes, files }, [bytes.buffer]);
  }
}

/** The workers' script, kept in memory so that a game goes on when the connection is lost. */
async function workerScript() {
  /** @param {string} name */
  const textOf = async (name) => (await fetchFile(name)).text();
  /** @param {string} text */
  const keep = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const [worker, bridge] = await Promise.all([textOf("worker.js"), textOf("bridge.js")]);
  return keep(worker.replace("./bridge.js", keep(bridge)));
}

/**
 * @param {import("./bridge.js").Bridge} bridge
 * @param {WebAssembly.Module} module
 * @returns {Promise<import("./bridge.js").Functions>}
 */
export async function workerFunctions(bridge, module) {
  const script = await workerScript();
  /** @type {Map<number, Helper>} */
  const helpers = new Map();
  // A worker serves once, since its memory never shrinks. The next one starts ahead of need.
  let spare = new Helper(script, module);
  await spare.started;
  if (spare.fault) throw new Error(`Its worker did not start: ${spare.fault}`);
  let count = 0;
  return {
    worker_start: (serve) => {
      spare.serve = serve;
      spare.send(bridge.next());
      helpers.set(++count, spare);
      spare = new Helper(script, module);
      return count;
    },
    worker_ask: (number) => helpers.get(number)?.send(bridge.next()),
    worker_poll: (number) => {
      const helper = helpers.get(number);
      const answer = helper?.answers.shift();
      if (answer) {
        bridge.leave(answer);
        return 1;
      }
      if (!helper?.fault) return 0;
      bridge.leave(helper.fault);
      helper.fault = "";
      return -1;
    },
    worker_end: (number) => {
      helpers.get(number)?.worker.terminate();
      helpers.delete(number);
    },
  };
}
