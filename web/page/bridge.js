/** @file What the page and its workers both give the program. `src/platform/web/host.rs` describes each function. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Record<string, (...numbers: number[]) => unknown>} Functions */

/** Carries bytes to and from one instance of the program. */
export class Bridge {
  /** @type {WebAssembly.Exports} */
  exports = {};
  /** @type {Bytes[]} */
  #put = [];
  /** @type {Bytes} */
  #left = new Uint8Array();
  /** The message of a panic. */
  #explanation = "";

  /**
   * All that the module imports. A function that is not given, such as WebGL's in a worker, throws if it is called.
   * @param {WebAssembly.Module} module
   * @param {Functions} own
   * @param {Functions} miniquads
   */
  imports(module, own, miniquads = {}) {
    /** @type {Functions} */
    const shared = {
      bytes_put: (start, length) => this.#put.push(this.#memory(start, length).slice()),
      bytes_length: () => this.#left.length,
      bytes_take: (start, length) => {
        this.#memory(start, length).set(this.#left);
        this.#left = new Uint8Array();
      },
      clock_steady_ms: () => performance.now(),
      clock_date_ms: () => Date.now(),
      fault_explain: () => {
        this.#explanation = new TextDecoder().decode(this.#put.pop());
      },
    };
    /** @type {Record<string, Functions>} */
    const imports = { polder_age: { ...shared, ...own }, env: { ...miniquads } };
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] ??= {};
      imports[from][name] ??= () => {
        throw new Error(`${name} is not available here`);
      };
    }
    return imports;
  }

  /** The next of what the program has put: empty if there is no more. */
  next() {
    return this.#put.shift() ?? new Uint8Array();
  }

  nextText() {
    return new TextDecoder().decode(this.next());
  }

  /** @param {Bytes | string} parcel for the program to take */
  leave(parcel) {
    this.#left = typeof parcel === "string" ? new TextEncoder().encode(parcel) : parcel;
  }

  /** @param {number} address of a function that the program has handed over */
  call(address) {
    this.#put = [];
    /** @type {WebAssembly.Table} */ (this.exports.__indirect_function_table).get(address)();
  }

  /** @param {unknown} error that came out of the program */
  explain(error) {
    // Rust aborts without a panic only when an allocation fails.
    const isAbort = error instanceof WebAssembly.RuntimeError && error.message.includes("unreachable");
    return this.#explanation || (isAbort ? "out of memory" : String(error));
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  #memory(start, length) {
    const { buffer } = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    // Addresses beyond 2 GiB arrive as negative numbers.
    return new Uint8Array(buffer, start >>> 0, length >>> 0);
  }
}
