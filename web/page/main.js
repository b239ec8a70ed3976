/** @file Starts the program on the canvas, and looks after the game when the page is left or the program stops. */

import { Bridge } from "./bridge.js";
import { openCurtain, showEnd, showWarning } from "./curtain.js";
import { fileFunctions } from "./files.js";
import { inputHandlers } from "./input.js";
import { endSound, soundFunctions } from "./sound.js";
import { storeFunctions } from "./store.js";
import { say } from "./words.js";
import { fetchFile, workerFunctions } from "./workers.js";

const bridge = new Bridge();
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
/** In CSS pixels. On a narrower screen, text is less than 11 of them high. */
const SMALLEST_SCREEN = 600;
/**
 * The addresses of the program's own ways to save, once it runs.
 * @type {{ leave: number, rescue: number } | undefined}
 */
let saving;
let hasEnded = false;
let hasUnsavedWork = false;

/**
 * Stops the program for good, and saves its game.
 * @param {string} cause
 * @param {string} detail
 */
function end(cause, detail = "") {
  if (hasEnded) return;
  hasEnded = true;
  endSound();
  let fate = "";
  try {
    if (saving) bridge.call(saving.rescue);
    fate = bridge.nextText();
  } catch (error) {
    console.error(error);
  }
  showEnd(`${cause} ${fate}`, detail);
}

/**
 * Nothing runs in a program that has trapped, and the trap is told in the page.
 * @param {Function} enter
 */
function guarded(enter) {
  return (/** @type {unknown[]} */ ...numbers) => {
    try {
      return hasEnded ? undefined : enter(...numbers);
    } catch (error) {
      console.error(error);
      end(say("fault"), bridge.explain(error));
    }
  };
}

/** Autosaves. If that fails, the browser asks before it closes the page, and the page says why. */
const leave = guarded((/** @type {Event} */ event) => {
  if (!saving) return;
  bridge.call(saving.leave);
  const trouble = bridge.nextText();
  if (trouble) {
    showWarning(trouble);
    event.preventDefault();
  }
});

/** Whether there is WebGL. gl.js gets the same context later, and would ask for a dearer one. */
function prepareCanvas() {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A drag that ends outside the window ends all the same.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("webglcontextlost", () => end(say("graphicsLost")));
  return canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }) !== null;
}

async function compile() {
  const response = await fetchFile("polder-age.wasm");
  // Not every server knows the type.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(typed);
}

async function start() {
  const module = await compile();
  const input = inputHandlers(canvas);
  /** @type {import("./bridge.js").Functions} */
  const functions = {
    ...(await workerFunctions(bridge, module)),
    ...fileFunctions(bridge),
    ...soundFunctions(bridge),
    ...storeFunctions(bridge),
    page_locales: () => bridge.leave(navigator.languages.join("\n")),
    page_speak: () => {
      document.documentElement.lang = bridge.nextText();
    },
    page_ready: (leave, rescue) => {
      saving = { leave, rescue };
      const isPhone = navigator.maxTouchPoints > 0 && Math.min(screen.width, screen.height) < SMALLEST_SCREEN;
      if (isPhone) showWarning(say("tooSmall"), say("lookAnyway"));
      else openCurtain();
    },
    page_frame: (hasInputWaiting, isUnsaved) => {
      input.endFrame(Boolean(hasInputWaiting));
      hasUnsavedWork = Boolean(isUnsaved);
    },
    page_typing: input.followTyping,
  };
  const { exports } = await WebAssembly.instantiate(module, bridge.imports(module, functions, importObject.env));
  bridge.exports = exports;
  window.wasm_memory = exports.memory;
  window.wasm_exports = Object.fromEntries(
    Object.entries(exports).flatMap(([name, it]) => (typeof it === "function" ? [[name, guarded(it)]] : [])),
  );
  addEventListener("beforeunload", leave);
  addEventListener("beforeunload", (event) => hasUnsavedWork && !hasEnded && event.preventDefault());
  document.addEventListener("visibilitychange", (event) => document.hidden && leave(event));
  window.wasm_exports.main();
  input.start();
}

if (typeof importObject === "undefined") {
  // index.html has said that gl.js did not load.
} else if (prepareCanvas()) {
  start().catch((error) => end(say("notLoaded"), String(error)));
} else {
  end(say("noWebGl"));
}
