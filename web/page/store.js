/**
 * @file Saves and settings, in localStorage: it answers at once, so a page that is closing can still save.
 *
 * A value is the time of writing, a colon, and one character for each byte.
 */

const [DONE, FULL, REFUSED, MISSING] = [0, 1, 2, 3];

/** @param {() => void} change */
function attempt(change) {
  try {
    change();
    return DONE;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

/** @param {string} key */
function stored(key) {
  // A browser that refuses the store throws at the very mention of it. It then holds nothing.
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {Uint8Array} bytes */
function toText(bytes) {
  const MAX_ARGUMENTS = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += MAX_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + MAX_ARGUMENTS));
  }
  return text;
}

/** @param {string} text */
function toBytes(text) {
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/**
 * @param {import("./bridge.js").Bridge} bridge
 * @returns {import("./bridge.js").Functions}
 */
export function storeFunctions(bridge) {
  let hasAskedToPersist = false;
  return {
    store_keys: () => {
      bridge.leave("");
      attempt(() => bridge.leave(Object.keys(localStorage).join("\n")));
    },
    store_read: () => {
      const value = stored(bridge.nextText());
      if (value === null) return -1;
      bridge.leave(toBytes(value.slice(value.indexOf(":") + 1)));
      return Math.max(Number.parseInt(value, 10) || 0, 0);
    },
    store_write: () => {
      const [key, bytes] = [bridge.nextText(), bridge.next()];
      // Otherwise a browser that is short of room may clear the store. Firefox asks the user, so this waits for a write.
      if (!hasAskedToPersist) navigator.storage?.persist?.();
      hasAskedToPersist = true;
      return attempt(() => localStorage.setItem(key, `${Date.now()}:${toText(bytes)}`));
    },
    store_rename: () => {
      const [from, to] = [bridge.nextText(), bridge.nextText()];
      const value = stored(from);
      if (value === null) return MISSING;
      // Both at once might not fit.
      localStorage.removeItem(from);
      const outcome = attempt(() => localStorage.setItem(to, value));
      if (outcome !== DONE) attempt(() => localStorage.setItem(from, value));
      return outcome;
    },
    store_remove: () => {
      const key = bridge.nextText();
      return attempt(() => localStorage.removeItem(key));
    },
  };
}
