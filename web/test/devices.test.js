// The built site on a tablet, a phone and a Mac, in two tabs, and in Firefox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, startBrowser } from "./browser.js";

const browser = await startBrowser();
after(() => browser.close());

const [TUTORIAL, CONTINUE, MENU, END_TURN] = [
  [230, 417],
  [230, 348],
  [1240, 24],
  [1150, 756],
];

const given = join(browser.folder, "given.polder");
desktop("autoplay", "--size", "tiny", "--seed", "7", "--rivals", "1", "--turns", "4", "--save", given);
const hashAfter = (turns, file = given) =>
  desktop("autoplay", "--load", file, "--policy", "idle", "--turns", `${turns}`).state_hash;

test("a tablet plays by touch", async () => {
  const tab = await browser.open({ hasTouch: true, screen: { width: 1280, height: 800 } });
  const hash = async () => {
    await tab.press("F5");
    return (await tab.saved("-quick-")).state_hash;
  };
  const [RING, UNDO] = [
    [290, 740],
    [1110, 709],
  ];
  await tab.tap(...TUTORIAL);
  const start = await hash();
  /** The game with a ring on the tiles that now lie at one place on the screen. */
  const ringed = async () => {
    await tab.tap(...RING);
    await tab.touch([[[448, 329]], [[500, 380]], [[544, 425]]]);
    const ringed = await hash();
    assert.notEqual(ringed, start);
    await tab.tap(...UNDO);
    return ringed;
  };
  const near = await ringed();

  // Without a tool, a swipe moves the map. A pinch zooms and plans nothing, even with a tool in hand.
  await tab.touch([[[700, 300]], [[740, 300]], [[620, 300]], [[600, 204]]]);
  const moved = await ringed();
  await tab.tap(...RING);
  await tab.touch(
    [100, 99, 80, 65].map((reach) => [
      [640 - reach, 425],
      [640 + reach, 425],
    ]),
  );
  assert.equal(await hash(), start);
  await tab.tap(...RING);
  assert.equal(new Set([near, moved, await ringed()]).size, 3);

  // A long press explains a button, and does not press it.
  await tab.atRest();
  const before = await tab.lookAt(1130, 710);
  await tab.touch([[END_TURN]], () => tab.until("a tooltip", async () => (await tab.lookAt(1130, 710)) !== before));
  await tab.atRest();
  assert.equal(await hash(), start);

  // A keyboard on the screen, like an input method, sends text and no keys.
  await tab.tap(...MENU);
  await tab.tap(640, 327);
  await tab.tap(800, 402);
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "typing");
  await tab.press("Meta+a");
  await tab.page.keyboard.insertText("Zoë 水");
  await tab.tap(480, 441);
  assert.ok((await tab.stored("-save-zo-")).includes("Zoë 水"));

  await tab.tap(...END_TURN);
  assert.equal((await tab.until("the autosave", () => tab.saved("-auto-"))).turn, 1);
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("a phone is told that its screen is too small", async () => {
  const size = { width: 844, height: 390 };
  const tab = await browser.open({ hasTouch: true, viewport: size, screen: size });
  assert.match(await tab.curtain(), /too small/);
  await tab.close();
});

test("a tab that was left behind harms no save of the one that played on", async () => {
  const stale = await browser.openOn(given);
  await stale.endTurn();
  const other = await browser.openIn(stale.page.context());
  await other.click(...CONTINUE);
  await other.endTurn();
  await other.endTurn();
  await other.page.close();
  await stale.endTurn();
  await stale.page.reload();
  await stale.loaded();
  await stale.click(...CONTINUE);
  await stale.endTurn();
  assert.equal((await stale.saved("-auto-")).state_hash, hashAfter(4));
  assert.deepEqual([...stale.errors, ...other.errors], []);
  await stale.close();
});

test("a save comes from the desktop, is played on, and goes back", async () => {
  const prepare = () => {
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      seen.pickedDuring = window.event?.type;
      click.call(this);
    };
    navigator.storage.persist = async () => (seen.askedToPersist = true);
  };
  const tab = await browser.open({ prepare });
  await tab.drop("letter.polder", Buffer.from("Dear dike reeve"));
  assert.equal(await tab.stored("imported"), undefined);
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click(228, 450)]);
  assert.equal(await tab.page.evaluate(() => seen.pickedDuring), "mouseup");
  await picker.setFiles(given);
  await tab.until("the import", () => tab.stored("imported"));
  await tab.press("Escape");
  await tab.click(...CONTINUE);
  await tab.endTurn();
  assert.ok(await tab.page.evaluate(() => seen.askedToPersist));

  await tab.backToTheMap();
  await tab.click(...MENU);
  await tab.click(640, 367);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(942, 440)]);
  assert.match(download.suggestedFilename(), /^holland-summer-1401\.polder$/);
  assert.equal(hashAfter(1, await download.path()), hashAfter(2));
  assert.deepEqual(tab.errors, []);
  await tab.close();
});

test("Firefox takes a dropped save, and plays it as the desktop does", async (t) => {
  const firefox = await startBrowser("firefox");
  t.after(() => firefox.close());
  const tab = await firefox.open();
  await tab.drop("given.polder", readFileSync(given));
  await tab.until("the import", () => tab.stored("imported"));
  await tab.press("Escape");
  await tab.click(...CONTINUE);
  await tab.endTurn();
  assert.equal((await tab.saved("-auto-")).state_hash, hashAfter(1));
  assert.deepEqual(tab.errors, []);
});
