// The page with a mouse and a keyboard. The corridor is `a.@.........A^`, and allows 16 minutes.

import assert from "node:assert/strict";
import {
  box,
  cell,
  inBrowsers,
  isShown,
  minutesLeft,
  pause,
  press,
  text,
  waitForMinutes,
} from "./browsers.js";

async function winCorridor(page) {
  await press(page, "a a");
  await page.mouse.click(...(await cell(page, 0, 13)));
  await waitForMinutes(page, 1);
}

inBrowsers(["chromium", "firefox-esr"], {
  "a lost walk is still there when its level is opened again": async (open) => {
    const page = await open("short.html#1");
    await press(page, "a d ".repeat(9).trim());
    assert.equal(await text(page, "#headline"), "Time is up");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Enter");
    assert.equal(await text(page, "#headline"), "Time is up");
  },

  "an older tab goes on from the walk of a newer one": async (open) => {
    const [older, newer] = [await open("short.html#1"), await open("short.html#1")];
    await press(newer, "d d d");
    await older.bringToFront();
    await waitForMinutes(older, 13);
    await press(older, "d");
    await newer.bringToFront();
    await newer.reload();
    assert.equal(await minutesLeft(newer), 12);
  },

  "a double click on a card only opens it": async (open) => {
    const page = await open("halls.html");
    await page.click("#levels li:nth-child(2) button", { count: 2 });
    await pause(300);
    assert.equal(await minutesLeft(page), 511);
  },

  "pointing shows the way, and Take Back undoes a whole click": async (open) => {
    const page = await open("short.html#1");
    await page.mouse.move(...(await cell(page, 0, 9)));
    assert.equal(await text(page, "#preview"), "7 minutes");
    await page.mouse.click(...(await cell(page, 0, 9)), { count: 2 });
    await waitForMinutes(page, 9);
    await page.click("#take-back");
    assert.equal(await minutesLeft(page), 16);
  },

  "a restart can be taken back, on any keyboard layout": async (open) => {
    const page = await open("short.html#1");
    await press(page, "d d d");
    const type = (key, code) =>
      page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
    await type("к", "KeyR");
    assert.equal(await minutesLeft(page), 16);
    await press(page, "Backspace");
    assert.equal(await minutesLeft(page), 13);
    await type("д", "KeyL");
    assert.match(await text(page, "#message"), /Left: key a, 5 cells away. Right: door A, 7 cells/);
  },

  "refusals are shown and cost nothing": async (open) => {
    const page = await open("short.html#1");
    for (const [row, column, words] of [
      [0, 12, "Door A needs key a."],
      [0, 13, "A locked door is in the way."],
      [2, 3, "There is no way to that cell."],
      [1, 3, "You cannot walk into a wall."],
    ]) {
      await page.mouse.click(...(await cell(page, row, column)));
      assert.equal(await text(page, "#message"), words);
      assert.ok(await isShown(page, ".mark.wrong"));
    }
    assert.equal(await minutesLeft(page), 16);
  },

  "a loss leads back to the step that caused it": async (open) => {
    const page = await open("short.html#1");
    await press(page, `a a d a ${"d ".repeat(12).trim()}`);
    assert.match(
      await text(page, "#note"),
      /Time is up\s+You needed 1 more minute. The mistake was step 4,/,
    );
    await page.click("#go-back");
    assert.equal(await minutesLeft(page), 13);
  },

  "Back leads to the list, and a reload keeps the walk": async (open) => {
    const page = await open("short.html");
    await page.click("#levels button");
    await press(page, "d d");
    await page.reload();
    assert.equal(await minutesLeft(page), 14);
    await page.evaluate(() => history.back());
    await page.waitForSelector("#menu:not([hidden])");
    assert.match(await text(page, "#levels button"), /Begun: 14 minutes left/);
  },

  "a win in one tab survives play in an older one": async (open) => {
    const older = await open("short.html#1");
    await press(older, "d Escape");
    await winCorridor(await open("short.html#1").then((page) => press(page, "r").then(() => page)));
    await older.bringToFront();
    await older.click("#levels button");
    await press(older, "d Escape");
    assert.match(await text(older, "#levels button"), /Best: 15 minutes/);
  },

  "two pages do not share a walk": async (open) => {
    await press(await open("short.html#1"), "d d");
    assert.equal(await minutesLeft(await open("copy.html#1")), 16);
  },

  "what an earlier version stored is kept": async (open) => {
    const page = await open("short.html");
    await page.evaluate(() => {
      const [{ id }] = JSON.parse(document.getElementById("pack").textContent);
      localStorage.setItem(`keymaze ${id}`, '{"record":15,"moves":"LLR"}');
    });
    await page.reload();
    await page.click("#levels button");
    await press(page, "Escape");
    assert.match(await text(page, "#levels button"), /Best: 15 minutes\s+Begun: 13 minutes left/);
  },

  "the wheel and a drag move the view at no cost": async (open) => {
    const page = await open("halls.html#1");
    const whole = await box(page, "#world .frame");
    await page.mouse.move(400, 300);
    await page.mouse.wheel({ deltaY: -300 });
    await page.waitForSelector("#game.zoomed");
    const zoomed = await box(page, "#world .frame");
    await page.mouse.down();
    await page.mouse.move(400, 200, { steps: 5 });
    await page.mouse.up();
    assert.ok(zoomed.width > 1.5 * whole.width);
    assert.ok((await box(page, "#world .frame")).y < zoomed.y - 50);
    assert.equal(await minutesLeft(page), 119);
  },

  "hints can be left out": async (open) => {
    const page = await open("no-hints.html#1");
    await press(page, "h");
    assert.ok(!(await isShown(page, "#hint")));
    assert.doesNotMatch(await text(page, "#game"), /hint|spare/i);
  },

  "a level that is too large to search gets no advice": async (open) => {
    const page = await open("halls.html#1");
    await press(page, "h");
    assert.match(await text(page, "#message"), /You can get out in time/);
    await page.evaluate(() => location.assign("#2"));
    await waitForMinutes(page, 511);
    await press(page, "h");
    assert.match(await text(page, "#message"), /too large/);
    await page.evaluate(() => {
      for (let step = 0; step < 511; step++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "ArrowDown" : "ArrowUp" }));
      }
    });
    assert.match(await text(page, "#note"), /^Time is up\s+Try Again$/);
  },
});
