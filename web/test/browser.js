// Serves target/site on this machine, and drives it in a browser by mouse, keys and touch. The saves show what happened.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";

const target = fileURLToPath(new URL("../../target", import.meta.url));
export const site = join(target, "site");
/** Only a hang takes this long, however busy the machine. */
const PATIENCE_MS = 120_000;
/** Half of the size that the screens are laid out for, which quarters the work of drawing in software. */
const SCALE = Number(process.env.POLDER_AGE_SCALE ?? 0.5);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** What the desktop's program prints as JSON. */
export function desktop(...words) {
  const program = process.env.POLDER_AGE ?? join(target, "debug/polder-age");
  return JSON.parse(execFileSync(program, [...words, "--json"], { encoding: "utf8" }));
}

export const fixture = (name) => fileURLToPath(new URL(`../../tests/fixtures/${name}.polder`, import.meta.url));

function onPath(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

const LAUNCH = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    }),
  // It has WebGL only on a display. From 1.65 on, Playwright sends a command that Firefox ESR 153 does not know.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
      headless: false,
      firefoxUserPrefs: { "webgl.force-enabled": true },
    }),
};

export async function startBrowser(kind = "chromium") {
  const server = createServer((request, response) => {
    const file = join(site, basename(request.url) || "index.html");
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await LAUNCH[kind]();
  const address = `http://127.0.0.1:${server.address().port}/`;
  const folder = mkdtempSync(join(tmpdir(), "polder-age-"));
  return {
    folder,
    /**
     * A tab with a store of its own, whose user prefers `languages`. `prepare` runs in it before the page's scripts, the file
     * `missing` is not served, and the other options are Playwright's.
     */
    async open({ languages = ["en"], prepare = () => {}, missing, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1280 * SCALE, height: 800 * SCALE }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
      await context.addInitScript(watch);
      await context.addInitScript(prepare);
      if (missing) await context.route(`**/${missing}`, (route) => route.fulfill({ status: 404 }));
      return this.openIn(context);
    },
    /** Another tab on the same store. */
    async openIn(context) {
      const tab = new Tab(await context.newPage(), folder);
      await tab.page.goto(address);
      await tab.loaded();
      return tab;
    },
    /** A tab that has a save in its store, under the name "given", and continues it. */
    async openOn(save) {
      const tab = await this.open();
      const value = `1:${deflateSync(readFileSync(save)).toString("latin1")}`;
      await tab.page.evaluate((value) => localStorage.setItem("polder-age/saves/given.polder", value), value);
      await tab.page.reload();
      await tab.loaded();
      await tab.click(230, 348);
      return tab;
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Runs in the page, and notes its workers and what reaches its loudspeaker. */
function watch() {
  window.seen = { workers: 0, questions: 0, busy: new Set() };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      seen.workers++;
      this.addEventListener("message", ({ data }) => {
        if (!data.download && !data.more && !data.ready && --this.unanswered === 0) seen.busy.delete(this);
      });
    }
    unanswered = 0;
    postMessage(order, transfer) {
      if (order.bytes) {
        this.unanswered++;
        seen.questions++;
        seen.busy.add(this);
      }
      super.postMessage(order, transfer);
    }
    terminate() {
      seen.busy.delete(this);
      super.terminate();
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) seen.ear = connect.call(this, new AnalyserNode(this.context));
    return connect.call(this, to);
  };
}

/** Places are in the points of a window of 1280 × 800. */
class Tab {
  /** What the page has thrown or complained of. */
  errors = [];

  constructor(page, folder) {
    Object.assign(this, { page, folder });
    // Playwright catches pickers only from some time after its first listener, and the game opens them at once.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => {
      const isFault = line.type() === "error" || line.text().includes("INVALID_");
      // The browser fetches the tab's icon when it likes, even offline.
      if (isFault && !line.location().url.endsWith(".svg")) this.errors.push(`${line.text()} (${line.location().url})`);
    });
  }

  async loaded() {
    await this.page.waitForSelector("#curtain:not([data-state=loading])", { state: "attached" });
    await this.frames(5);
  }

  /** What the page says in front of the game. */
  curtain() {
    return this.page.evaluate(() => {
      const curtain = document.getElementById("curtain");
      return curtain.checkVisibility() ? curtain.textContent : "";
    });
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  async click(x, y) {
    await this.page.mouse.click(x * SCALE, y * SCALE);
    await this.frames(6);
  }

  async drag([x0, y0], [x1, y1]) {
    const { mouse } = this.page;
    for (const step of [
      () => mouse.move(x0 * SCALE, y0 * SCALE),
      () => mouse.down(),
      () => mouse.move(((x0 + x1) / 2) * SCALE, ((y0 + y1) / 2) * SCALE),
      () => mouse.move(x1 * SCALE, y1 * SCALE),
      () => mouse.up(),
    ]) {
      await step();
      await this.frames(2);
    }
  }

  /** Puts fingers down, moves them through some stages, and lifts them after `whileHeld`. A stage has a place for each finger. */
  async touch(stages, whileHeld = () => {}) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, places) =>
      this.devTools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map(([x, y], id) => ({ x: x * SCALE, y: y * SCALE, id })),
      });
    for (const [stage, places] of stages.entries()) {
      await send(stage === 0 ? "touchStart" : "touchMove", places);
      // A finger that rested through a slow frame would be a long press.
      if (stage > 0) await this.frames(2);
    }
    await whileHeld();
    await send("touchEnd", []);
    await this.frames(4);
  }

  /** The picture in a small square. */
  async lookAt(x, y) {
    const clip = { x: x * SCALE, y: y * SCALE, width: 8, height: 8 };
    return (await this.page.screenshot({ clip })).toString("base64");
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x * SCALE, y * SCALE);
    await this.frames(4);
  }

  /** Drops a file on the page. */
  async drop(name, bytes) {
    await this.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
        dispatchEvent(Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }));
      },
      [name, bytes.toString("base64")],
    );
    await this.atRest();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames(keys.length + 3);
  }

  /** What `look` gives, once that is something. */
  async until(what, look) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
      const found = await look();
      if (found) return found;
      assert.deepEqual(this.errors, [], `before ${what}`);
    }
    assert.fail(`no sign of ${what}`);
  }

  /** Waits until the workers have answered everything, and the game has no more to ask of them. */
  async atRest() {
    const questions = () => this.page.evaluate(() => (seen.busy.size > 0 ? Number.NaN : seen.questions));
    await this.until("the workers' rest", async () => {
      const before = await questions();
      await this.frames(6);
      return (await questions()) === before;
    });
  }

  /** Presses End turn, past a flood that plays or a card that waits. */
  async startPassing() {
    const workers = () => this.page.evaluate(() => seen.workers);
    const [before, keys] = [await workers(), ["Enter", "Enter", "Escape"]];
    await this.until("the turn's worker", async () => {
      await this.press(keys[0]);
      keys.push(keys.shift());
      return (await workers()) > before;
    });
  }

  async endTurn() {
    const before = await this.stored("-auto-");
    await this.startPassing();
    await this.until("the autosave", async () => !isDeepStrictEqual(await this.stored("-auto-"), before));
  }

  /** Presses Escape until keys reach the game, which a quick save shows. */
  async backToTheMap() {
    const before = await this.store();
    await this.until("the map", async () => {
      await this.press("Escape");
      await this.press("F5");
      return !isDeepStrictEqual(await this.store(), before);
    });
  }

  /** The loudest of the last samples that went to the loudspeaker. */
  loudness() {
    return this.page.evaluate(() => {
      const samples = new Float32Array(2048);
      seen.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
  }

  store() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The contents of the newest stored file with this part in its name. A value starts with its time of writing. */
  async stored(part) {
    const values = Object.entries(await this.store()).filter(([key]) => basename(key).includes(part));
    const value = values.map(([, value]) => value).sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10))[0];
    return value && inflateSync(Buffer.from(value.slice(value.indexOf(":") + 1), "latin1"));
  }

  /** What the desktop makes of a stored save, after playing on for some turns without a command. */
  async saved(part, turns = 0) {
    const [bytes, file] = [await this.stored(part), join(this.folder, "save.polder")];
    if (!bytes) return undefined;
    writeFileSync(file, bytes);
    return desktop("autoplay", "--load", file, "--policy", "idle", "--turns", `${turns}`);
  }

  close() {
    return this.page.context().close();
  }
}
