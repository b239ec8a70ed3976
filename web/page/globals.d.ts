// What miniquad's gl.js shares with the page.
declare const importObject: { env: import("./bridge.js").Functions };
declare function into_sapp_keycode(code: string): number | undefined;

interface Window {
  wasm_memory: WebAssembly.ExportValue;
  wasm_exports: Record<string, (...numbers: unknown[]) => unknown>;
}

// Workers alone have this. Their own library of types cannot be loaded beside the page's.
declare class FileReaderSync {
  readAsArrayBuffer(file: Blob | undefined): ArrayBuffer;
}
