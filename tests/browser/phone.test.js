// The page on a phone, with the browser's own emulated touch events.

import assert from "node:assert/strict";
import {
  box,
  cell,
  inBrowsers,
  minutesLeft,
  PHONE,
  pause,
  text,
  waitForMinutes,
} from "./browsers.js";

const LANDSCAPE = { ...PHONE, width: PHONE.height, height: PHONE.width };

/** Each finger is [x, y, how far right, how far down]. */
async function drag(page, ...fingers) {
  const touches = [];
  for (const [x, y] of fingers) touches.push(await page.touchscreen.touchStart(x, y));
  for (const part of [0.25, 0.5, 0.75, 1]) {
    for (const [nth, [x, y, right, down]] of fingers.entries()) {
      await touches[nth].move(x + part * right, y + part * down);
    }
  }
  for (const touch of touches) await touch.end();
}

const contains = (outer, inner) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

inBrowsers(["chromium"], {
  "every level opens whole, either way up": async (open) => {
    for (const viewport of [PHONE, LANDSCAPE]) {
      for (const level of [1, 2, 3]) {
        const page = await open(`halls.html#${level}`, viewport);
        const [stage, frame] = [await box(page, "#stage"), await box(page, "#world .frame")];
        assert.ok(contains(stage, frame) && frame.width > 280, JSON.stringify([stage, frame]));
      }
    }
  },

  "a swipe of any length is one step": async (open) => {
    const page = await open("short.html#1", PHONE);
    const [x, y] = await cell(page, 0, 9);
    await drag(page, [x, y, 24, 0]);
    await drag(page, [x, y, -200, 30]);
    await pause(300);
    assert.equal(await minutesLeft(page), 14);
  },

  "pinching and dragging are free, and the view then follows the prisoner": async (open) => {
    const page = await open("halls.html#1", PHONE);
    const whole = await box(page, "#world .frame");
    await drag(page, [160, 260, -80, 0], [200, 260, 80, 0]);
    const zoomed = await box(page, "#world .frame");
    await drag(page, [250, 350, -150, -150]);
    assert.ok(zoomed.width > 4 * whole.width);
    assert.ok((await box(page, "#world .frame")).x < zoomed.x - 100);
    assert.equal(await minutesLeft(page), 119);
    await page.keyboard.press("ArrowDown");
    await pause(400);
    assert.ok(contains(await box(page, "#stage"), await box(page, ".walker use")));
  },

  "a tap on tiny cells zooms in and does not walk": async (open) => {
    const page = await open("halls.html#1", PHONE);
    await page.touchscreen.tap(...(await cell(page, 30, 30)));
    await page.waitForSelector("#game.zoomed");
    assert.equal(await minutesLeft(page), 119);
  },

  "a double tap zooms in and does not walk": async (open) => {
    // The level's cells are tiny on the phone, and only small on the tablet.
    for (const viewport of [PHONE, { ...PHONE, width: 900, height: 1200 }]) {
      const page = await open("halls.html#1", viewport);
      const [x, y] = await cell(page, 3, 3);
      const client = await page.createCDPSession();
      const touch = (type, touchPoints) =>
        client.send("Input.dispatchTouchEvent", { type, touchPoints });
      const tap = () => [touch("touchStart", [{ x, y }]), touch("touchEnd", [])];
      await Promise.all([...tap(), ...tap()]);
      await page.waitForSelector("#game.zoomed");
      await pause(700);
      assert.equal(await minutesLeft(page), 119);
    }
  },

  "Whole Level is off the board, and moves nothing when it appears": async (open) => {
    for (const viewport of [PHONE, LANDSCAPE]) {
      const page = await open("halls.html#1", viewport);
      const stage = await box(page, "#stage");
      await page.keyboard.press("+");
      const [button, clock] = [await box(page, "#whole-level"), await box(page, "#clock")];
      assert.deepEqual(await box(page, "#stage"), stage);
      assert.ok(button.width > 60 && (button.bottom <= stage.top || button.left >= stage.right));
      assert.ok(button.left >= clock.right);
    }
  },

  "a small drag either pans or steps, and a slight pinch leaves swipes on": async (open) => {
    const page = await open("halls.html#1", PHONE);
    await drag(page, [100, 260, -2, 0], [230, 260, 2, 0]);
    assert.equal(await page.$("#game.zoomed"), null);
    await drag(page, [160, 260, -80, 0], [200, 260, 80, 0]);
    const before = await box(page, "#world .frame");
    const finger = await page.touchscreen.touchStart(200, 300);
    await finger.move(200, 312);
    await pause(400);
    await finger.move(200, 330);
    await finger.end();
    assert.ok(Math.abs((await box(page, "#world .frame")).y - before.y - 30) < 1);
    assert.equal(await minutesLeft(page), 119);
    const client = await page.createCDPSession();
    const panned = await box(page, "#world .frame");
    const touch = (type, y, timestamp) =>
      client.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 200, y }], timestamp });
    const now = Date.now() / 1000;
    await touch("touchStart", 300, now);
    await touch("touchMove", 330, now + 0.05);
    await pause(100);
    assert.deepEqual(await box(page, "#world .frame"), panned, "a flick does not pan");
  },

  "the tap that ends a walk shows the result beside the walk": async (open) => {
    for (const viewport of [PHONE, LANDSCAPE]) {
      const page = await open("short.html#2", viewport);
      await page.keyboard.press("r");
      const stage = await box(page, "#stage");
      await page.touchscreen.tap(...(await cell(page, 0, 1)));
      await page.touchscreen.tap(...(await cell(page, 0, 2)));
      await waitForMinutes(page, 0);
      await pause(400);
      assert.equal(await text(page, "#headline"), "Escaped in 2 minutes");
      const note = await box(page, "#note");
      assert.deepEqual(await box(page, "#stage"), stage);
      assert.ok(note.top >= stage.bottom || note.left >= stage.right);
      assert.ok(contains(note, await box(page, "#onward")));
    }
  },

  "a long name is shown whole": async (open) => {
    const page = await open("short.html#2", PHONE);
    const isCut = (name) =>
      name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2;
    assert.ok(!(await page.$eval("#name", isCut)));
  },
});
