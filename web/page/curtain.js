/** @file The panel that covers the canvas while the game loads, and when something has gone wrong. */

import { say } from "./words.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export function openCurtain() {
  element("curtain").dataset.state = "open";
  element("glcanvas").focus();
}

/**
 * Says why the game cannot go on.
 * @param {string} message
 * @param {string} detail for a bug report
 */
export function showEnd(message, detail = "") {
  show("ended", message, detail, say("startAgain"), () => location.reload());
}

/** @param {string} message */
export function showWarning(message, button = say("back")) {
  show("warning", message, "", button, openCurtain);
}

/**
 * @param {string} state
 * @param {string} message
 * @param {string} detail
 * @param {string} button
 * @param {() => void} onclick
 */
function show(state, message, detail, button, onclick) {
  element("curtain").dataset.state = state;
  element("message").textContent = message;
  element("detail").textContent = detail;
  Object.assign(element("button"), { textContent: button, onclick });
}
