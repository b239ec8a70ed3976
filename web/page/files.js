/** @file The files that the user picks or drops, and downloads. */

/**
 * The files of the last pick or drop, by name. Only a worker reads their contents.
 * @type {Map<string, File>}
 */
export const files = new Map();

/** @param {File} file */
export function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {import("./bridge.js").Bridge} bridge
 * @returns {import("./bridge.js").Functions}
 */
export function fileFunctions(bridge) {
  /** @type {string[]} */
  const arrived = [];
  /** @param {FileList | null | undefined} list */
  const receive = (list) => {
    if (!list?.length) return;
    // A scene must not open on a file of the same name that was picked with another.
    files.clear();
    arrived.length = 0;
    for (const file of list) {
      files.set(file.name, file);
      arrived.push(file.name);
    }
  };
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = () => {
    receive(picker.files);
    picker.value = "";
  };
  // This comes before gl.js's own handler, which would copy every file into the program's memory.
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    receive(event.dataTransfer?.files);
  };
  addEventListener("drop", drop, { capture: true });
  return {
    files_pick: () => picker.click(),
    files_next: () => {
      const name = arrived.shift();
      bridge.leave(name ?? "");
      return name !== undefined;
    },
    file_size: () => files.get(bridge.nextText())?.size ?? -1,
    file_download: () => {
      const name = bridge.nextText();
      download(new File([bridge.next()], name));
    },
  };
}
