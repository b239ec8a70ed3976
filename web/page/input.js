/** @file The keyboard, in place of gl.js's, and what has to happen within the user's own gesture. */

const [SHIFT, CTRL, ALT] = [1, 2, 4];
const BACKSPACE = 259;
/** What the hidden field holds when nothing is typed, so that a keyboard on the screen has something to delete. */
const PADDING = " ".repeat(64);
/** A tap takes four frames to be heard. */
const MOST_FRAMES = 8;
/** The browser keeps these keys, and any with Ctrl or Cmd but A and Z. */
const BROWSERS_KEYS = ["F11", "F12"];

/** What the last frame has left. */
const program = { hasInputWaiting: false, isTyping: false };

/**
 * Runs frames until the program has heard everything. Safari opens a file picker or its keyboard, and any browser copies,
 * only while it handles the click or the key itself.
 */
function catchUp() {
  for (let frames = 0; frames === 0 || (program.hasInputWaiting && frames < MOST_FRAMES); frames++) {
    window.wasm_exports.frame();
  }
}

/** @param {KeyboardEvent} event */
function describe(event) {
  // Cmd does what Ctrl does, and AltGr only types.
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const modifiers = (event.shiftKey ? SHIFT : 0) | (isShortcut ? CTRL : 0) | (event.altKey ? ALT : 0);
  // A keyboard on the screen names its keys, but has no places.
  const code = into_sapp_keycode(event.code.replace("Meta", "Control") || event.key) ?? 0;
  return { code, modifiers, isShortcut };
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.isComposing || event.keyCode === 229 || ["Dead", "Unidentified"].includes(event.key)) return;
  const { code, modifiers, isShortcut } = describe(event);
  window.wasm_exports.key_down(code, modifiers, event.repeat);
  if ([...event.key].length === 1) window.wasm_exports.key_press(event.key.codePointAt(0));
  // A Mac tells of no key's release while Cmd is held.
  if (event.metaKey && event.key !== "Meta") window.wasm_exports.key_up(code, modifiers);
  if (isShortcut ? /^[az]$/i.test(event.key) : !BROWSERS_KEYS.includes(event.key)) event.preventDefault();
  if (isShortcut && /^[cx]$/i.test(event.key)) catchUp();
}

/** A field that no one sees, for an input method or a keyboard on the screen to type into. */
function hiddenField() {
  const field = Object.assign(document.createElement("input"), { id: "typing", autocomplete: "off", tabIndex: -1 });
  field.setAttribute("autocapitalize", "off");
  field.setAttribute("aria-label", "Text for the game");
  document.body.append(field);
  /** @type {string[]} */
  let passedOn = [];
  field.onfocus = () => {
    field.value = PADDING;
    passedOn = [...PADDING];
  };
  // A word that is being composed or corrected changes after it has been typed.
  field.oninput = () => {
    const now = [...field.value];
    while (passedOn.some((letter, at) => letter !== now[at])) {
      passedOn.pop();
      window.wasm_exports.key_down(BACKSPACE, 0, false);
      window.wasm_exports.key_up(BACKSPACE, 0);
    }
    for (const letter of now.slice(passedOn.length)) window.wasm_exports.key_press(letter.codePointAt(0));
    passedOn = now;
  };
  return field;
}

/** @param {HTMLCanvasElement} canvas */
export function inputHandlers(canvas) {
  const field = hiddenField();
  return {
    /** Takes over from gl.js, once that has set its handlers. */
    start() {
      canvas.onkeypress = null;
      for (const target of [canvas, field]) {
        target.onkeydown = press;
        target.onkeyup = (event) => window.wasm_exports.key_up(describe(event).code, describe(event).modifiers);
      }
      // A click would take the keyboard from the field.
      canvas.addEventListener("mousedown", (event) => program.isTyping && event.preventDefault());
      canvas.addEventListener("mouseup", catchUp);
      canvas.addEventListener("touchend", () => {
        catchUp();
        // A keyboard on the screen comes up only for a field that gets the focus during a tap.
        field.blur();
        (program.isTyping ? field : canvas).focus();
      });
    },
    /** @param {boolean} hasInputWaiting */
    endFrame(hasInputWaiting) {
      program.hasInputWaiting = hasInputWaiting;
    },
    /**
     * @param {number} isTyping
     * @param {number} x
     * @param {number} y
     */
    followTyping(isTyping, x, y) {
      program.isTyping = Boolean(isTyping);
      field.style.translate = `${x / devicePixelRatio}px ${y / devicePixelRatio}px`;
      (isTyping ? field : canvas).focus();
    },
  };
}
