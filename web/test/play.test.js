// Plays the built site in Chromium, and holds it against the desktop's program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { desktop, fixture, site, startBrowser } from "./browser.js";

const browser = await startBrowser();
after(() => browser.close());

const WORLD = ["--size", "tiny", "--seed", "7", "--rivals", "2", "--years", "15"];

test("the site is at most 5 MB gzipped", (t) => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  const size = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 5_000_000);
});

test("a game", async (t) => {
  const tab = await browser.open();
  /** Each step builds on the one before, so a failure ends them all. */
  const step = async (name, act) => {
    await act();
    assert.deepEqual(tab.errors, []);
    t.diagnostic(name);
  };
  const quickSave = async (turns = 0) => {
    await tab.press("F5");
    return tab.saved("-quick-", turns);
  };

  await step("stores a setting", async () => {
    await tab.click(230, 647);
    await tab.click(219, 240);
    await tab.press("Escape");
    assert.match(`${await tab.stored("settings")}`, /advice = false.*show_floods = true/s);
  });

  await step("starts from a seed, and passes a turn, as on the desktop", async () => {
    await tab.click(230, 371);
    await tab.click(138, 134);
    await tab.click(260, 265);
    await tab.press("Control+a", "7");
    await tab.click(241, 547);
    await tab.press("Control+a", "2", "Enter");
    await tab.click(336, 638);
    await tab.endTurn();
    const expected = desktop("autoplay", ...WORLD, "--policy", "idle", "--turns", "1");
    assert.equal((await tab.saved("-auto-")).state_hash, expected.state_hash);
  });

  await step("builds dikes and weathers a flood as on the desktop", async () => {
    const TURNS = 3;
    await tab.backToTheMap();
    await tab.press("1");
    await tab.drag([544, 329], [544, 425]);
    const expected = await quickSave(TURNS);
    assert.ok(expected.improvements.dikes > 0 && expected.sea_floods + expected.river_floods > 0);
    for (let turn = 0; turn < TURNS; turn++) await tab.endTurn();
    assert.equal((await tab.saved("-auto-")).state_hash, expected.state_hash);
  });

  await step("sounds", () => tab.until("sound", async () => (await tab.loudness()) > 0.01));

  await step("saves itself when the page is reloaded, keeps the setting, and continues", async () => {
    const atTurnsStart = await tab.saved("-auto-");
    await tab.backToTheMap();
    await tab.press("7");
    await tab.click(736, 425);
    const left = await quickSave();
    assert.notEqual(left.state_hash, atTurnsStart.state_hash);
    await tab.page.reload();
    await tab.loaded();
    assert.equal((await tab.saved("-auto-")).state_hash, left.state_hash);
    const expected = await tab.saved("-quick-", 1);
    await tab.click(230, 670);
    await tab.click(219, 210);
    await tab.press("Escape");
    assert.match(`${await tab.stored("settings")}`, /advice = false.*show_floods = false/s);
    await tab.click(230, 348);
    await tab.endTurn();
    assert.equal((await tab.saved("-auto-")).state_hash, expected.state_hash);
  });

  await step("says that the store is full, and harms no save", async () => {
    // A game that has not changed since its autosave has nothing to lose.
    await tab.backToTheMap();
    await tab.press("6");
    await tab.click(640, 425);
    await tab.page.evaluate(() => {
      for (let size = 1 << 23, count = 0; size > 0; count++) {
        try {
          localStorage.setItem(`filler${count}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    const before = await tab.store();
    const mayLeave = await tab.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert.equal(mayLeave, false);
    assert.match(await tab.curtain(), /storage is full\. Delete some saves under Load/);
    assert.ok(isDeepStrictEqual(await tab.store(), before));
    await tab.page.getByRole("button", { name: "Back to the game" }).click();
    await tab.page.evaluate(() => localStorage.removeItem("filler1"));
  });

  // A worker panics when its message is cut short.
  await tab.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      postMessage.call(this, order.bytes ? { ...order, bytes: order.bytes.slice(0, 9) } : order);
    };
  });
  const { turn } = await tab.saved("-auto-");
  await tab.startPassing();
  await tab.page.waitForSelector("#curtain[data-state=ended]");
  assert.match(await tab.curtain(), /hit a fault\. Your game has been saved as “Rescue”.*panicked at src/s);
  assert.equal((await tab.saved("-rescue-", 1)).turn, turn + 1);
  t.diagnostic("tells of a panic, and rescues the game");
  await tab.close();
});

test("the lab floods the user's files as on the desktop, and the tutorial runs offline", async () => {
  const path = (name) => join(browser.folder, name);
  const rows = Array.from({ length: 20 }, (_, y) => Array.from({ length: 30 }, (_, x) => ((x * y) % 7) / 10));
  const header = "ncols 30\nnrows 20\nxllcorner 0\nyllcorner 0\ncellsize 10\n";
  writeFileSync(path("bëd.asc"), header + rows.map((row) => row.join(" ")).join("\n"));
  const sea = "[[sea]]\narea = [0, 0, 10, 200]\nseries = [[0, 0.0], [1, 1.5]]";
  writeFileSync(path("tide.toml"), `dem = "bëd.asc"\nduration_s = 2\n${sea}`);
  desktop("flood", path("tide.toml"), "--solver", "cpu", "--out", path("out"));

  const tab = await browser.open();
  await tab.page.context().setOffline(true);
  await tab.click(230, 555);
  const pick = async (...names) => {
    await tab.click(210, 24);
    const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click(275, 334)]);
    await picker.setFiles(names.map(path));
    await tab.atRest();
  };
  const save = async (y) => {
    await tab.click(292, 24);
    return (await Promise.all([tab.page.waitForEvent("download"), tab.click(320, y)]))[0];
  };
  const [exportGrids, saveScene] = [() => save(119), () => save(149)];
  const mayLeave = () => tab.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await pick("bëd.asc", "tide.toml");
  await tab.press("Space");
  await tab.atRest();
  const zip = await exportGrids();
  assert.equal(zip.suggestedFilename(), "tide.zip");
  execFileSync("python3", ["-m", "zipfile", "--extract", await zip.path(), path("zip")]);
  assert.deepEqual(readdirSync(path("zip")), readdirSync(path("out")));
  assert.equal(readFileSync(path("zip/final_depth.asc"), "utf8"), readFileSync(path("out/final_depth.asc"), "utf8"));

  // A scene that is picked without its ground is refused, although an earlier pick had a file of that name.
  writeFileSync(path("other.toml"), readFileSync(path("tide.toml")));
  await pick("other.toml");
  await tab.press("Enter");
  assert.equal((await exportGrids()).suggestedFilename(), "tide.zip");

  // What is painted holds the page until it is saved, and then opens on the desktop.
  assert.ok(await mayLeave());
  await tab.click(36, 320);
  await tab.click(600, 290);
  await tab.atRest();
  assert.ok(!(await mayLeave()));
  execFileSync("python3", ["-m", "zipfile", "--extract", await (await saveScene()).path(), path("painted")]);
  await tab.atRest();
  assert.ok(await mayLeave());
  assert.equal(desktop("flood", path("painted/scene.toml"), "--solver", "cpu").gauges[0].name, "Gauge 1");

  await tab.click(50, 24);
  await tab.click(230, 417);
  await tab.endTurn();
  assert.equal((await tab.saved("-auto-")).turn, 1);
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("a save of format 1 in the store is continued, and stays as it is", async () => {
  const file = fixture("format-1-peace");
  const tab = await browser.openOn(file);
  const before = await tab.stored("given");
  await tab.endTurn();
  const expected = desktop("autoplay", "--load", file, "--policy", "idle", "--turns", "1");
  assert.equal((await tab.saved("-auto-")).state_hash, expected.state_hash);
  assert.ok(isDeepStrictEqual(await tab.stored("given"), before));
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("a watch takes an order, and a flood in fine water goes on as on the desktop", async () => {
  const file = fixture("format-3-watch");
  const tab = await browser.openOn(file);
  await tab.click(95, 252);
  await tab.atRest();
  await tab.press("F5");
  const expected = await tab.saved("-quick-", 1);
  assert.equal(expected.storm_orders, desktop("autoplay", "--load", file, "--turns", "0").storm_orders + 1);
  await tab.until("the flood's end", async () => {
    await tab.press("Enter");
    await tab.atRest();
    return tab.stored("-auto-");
  });
  assert.equal((await tab.saved("-auto-")).state_hash, expected.state_hash);
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("a browser without WebGL is told so", async () => {
  const prepare = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const tab = await browser.open({ prepare });
  assert.match(await tab.curtain(), /needs WebGL/);
  await tab.close();
});

test("a script or a worker that does not load is told of", async () => {
  const prepare = () => {
    window.Worker = class extends Worker {
      constructor() {
        super(URL.createObjectURL(new Blob(["not a script"])));
      }
    };
  };
  for (const options of [{ missing: "gl.js" }, { missing: "store.js" }, { missing: "worker.js" }, { prepare }]) {
    const tab = await browser.open(options);
    assert.match(await tab.curtain(), /could not be loaded\. Check the connection/);
    await tab.close();
  }
});

test("the page and the program speak the browser's language", async () => {
  const languages = ["fy", "nl-BE", "en"];
  for (const missing of ["gl.js", "polder-age.wasm"]) {
    const tab = await browser.open({ languages, missing });
    assert.match(await tab.curtain(), /kon niet worden geladen/);
    await tab.close();
  }
  // By now the program has told the page which language it took.
  const tab = await browser.open({ languages });
  assert.equal(await tab.page.getAttribute("html", "lang"), "nl");
  assert.deepEqual(tab.errors, []);
  await tab.close();
});
