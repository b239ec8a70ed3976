// What players make in a browser: a scenario, a game on real ground, a film.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, startBrowser } from "./browser.js";

const browser = await startBrowser();
after(() => browser.close());

const answer = async (tab, event, x, y) => (await Promise.all([tab.page.waitForEvent(event), tab.click(x, y)]))[0];

test("a scenario is drawn, saved as a file, and played at once", async () => {
  const tab = await browser.open();
  await tab.click(230, 509);
  await tab.click(180, 222);
  await tab.drag([360, 288], [360, 563]);
  const file = join(browser.folder, "drawn.ron");
  await (await answer(tab, "download", 440, 24)).saveAs(file);
  assert.match(readFileSync(file, "utf8"), /along: \[\(2, 4\), \(2, 10\)\]/);
  await tab.click(1212, 24);
  await tab.endTurn();
  assert.equal((await tab.saved("-auto-")).improvements.dikes, 6);
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("a game on real ground starts as on the desktop", async () => {
  const file = join(browser.folder, "coast.asc");
  const row = Array.from({ length: 64 }, (_, x) => x / 25).join(" ");
  writeFileSync(file, `ncols 64\nnrows 64\nxllcorner 0\nyllcorner 0\ncellsize 50\n${`${row}\n`.repeat(64)}`);
  const tab = await browser.open();
  await tab.click(230, 371);
  await tab.click(138, 134);
  await tab.click(260, 265);
  await tab.press("Control+a", "7");
  await (await answer(tab, "filechooser", 392, 170)).setFiles(file);
  await tab.atRest();
  await tab.click(336, 638);
  await tab.endTurn();
  const world = ["--terrain", file, "--size", "tiny", "--seed", "7", "--rivals", "3", "--years", "15"];
  const expected = desktop("autoplay", ...world, "--water-detail", "12", "--policy", "idle", "--turns", "1");
  assert.equal((await tab.saved("-auto-")).state_hash, expected.state_hash);
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("a save is watched, and filmed as the window draws it", async () => {
  const save = join(browser.folder, "watched.polder");
  desktop("autoplay", "--size", "tiny", "--turns", "2", "--save", save);
  const tab = await browser.open();
  await tab.drop("watched.polder", readFileSync(save));
  await tab.until("the import", () => tab.stored("imported"));
  await tab.frames(10);
  await tab.click(944, 420);
  const film = await (await answer(tab, "download", 1170, 775)).path();
  const colours = execFileSync("identify", ["-format", "%k ", `gif:${film}`], { encoding: "utf8" })
    .trim()
    .split(" ");
  assert.ok(colours.length === 3 && Number(colours[0]) > 200, `colours in each frame: ${colours}`);
  assert.deepEqual(tab.errors, []);
  await tab.close();
});
