// Each mode is played, and its recording must come to the same hash in the native simulator.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, PHONE } from "./support/browser.js";
import { checkRecording } from "./support/replays.js";
import { centreOf, widgetOf } from "./support/tab.js";

/** @import { Point, Probe } from "../../frontend-gl/web/page/types.js" */
/** @import { Tab } from "./support/tab.js" */

/** Its first night brings a raid. */
const SEED = "3";
const STEP_TICKS = 30;

/**
 * @param {Tab} tab
 * @returns {Promise<Probe>} As the raid begins.
 */
async function workThroughDay(tab) {
  await tab.work();
  return tab.pressUntil("End day", (probe) => probe.phase === "raid");
}

/**
 * @param {Tab} tab
 * @param {number} ticks
 */
async function playFor(tab, ticks) {
  const { tick } = await tab.probe();
  await tab.playUntil((probe) => probe.tick >= tick + ticks);
}

/**
 * @param {Tab} tab It is paused on the second day.
 */
async function checkReloadContinues(tab) {
  const left = await tab.probe();
  await tab.reload();
  assert.equal((await tab.probe()).saves.classic, left.hash);
  const continued = await tab.go("Continue", "playing");
  assert.deepEqual([continued.seed, continued.day], [SEED, left.day]);
}

/**
 * @param {Tab} tab
 * @returns {Promise<(places: Point[]) => Promise<unknown>>} It puts one finger on each place.
 */
async function fingersOf(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  let isTouching = false;
  return (places) => {
    const change = isTouching ? "touchMove" : "touchStart";
    isTouching = places.length > 0;
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    return session.send("Input.dispatchTouchEvent", {
      type: isTouching ? change : "touchEnd",
      touchPoints,
    });
  };
}

browserTest("a day and a raid by keyboard and mouse, then a reload", DESKTOP, async (tab) => {
  const { keyboard, mouse } = tab.page;
  await tab.open();
  await tab.go("Seed", "seed");
  await keyboard.type(SEED);
  await keyboard.press("Enter");
  assert.equal((await tab.go("Begin Day One", "playing")).seed, SEED);
  await workThroughDay(tab);

  await keyboard.down("KeyD");
  await playFor(tab, STEP_TICKS);
  await keyboard.up("KeyD");
  await mouse.move(480, 200);
  await mouse.down();
  const dawn = await tab.playUntil(
    (probe) => probe.phase !== "raid",
    async ({ nearestRaider }) => nearestRaider && mouse.move(nearestRaider.x, nearestRaider.y),
    async () => {
      await mouse.up();
      await tab.go("Resume", "playing");
      await mouse.move(480, 200);
      await mouse.down();
    },
  );
  await mouse.up();
  assert.deepEqual([dawn.day, dawn.phase], [2, "day"]);

  const { inputs } = await checkRecording(tab, `cataclysm-classic-${SEED}.json`);
  assert.ok(inputs.some((input) => input.command === "work"));
  assert.ok(inputs.some((input) => input.move === "right"));
  assert.ok(inputs.some((input) => input.cast));
  await checkReloadContinues(tab);
});

browserTest("a day and a raid with two fingers, then a reload", PHONE, async (tab) => {
  await tab.open();
  await tab.go("Seed", "seed");
  await tab.press(SEED);
  await tab.go("Done", "start");
  assert.equal((await tab.go("Begin Day One", "playing")).seed, SEED);
  await workThroughDay(tab);

  const touch = await fingersOf(tab);
  const stick = centreOf(await tab.widget("Stick"));
  const cast = centreOf(await tab.widget("Cast"));
  await touch([stick, cast]);
  await touch([{ x: stick.x + 60, y: stick.y }, cast]);
  await playFor(tab, STEP_TICKS);
  await touch([stick, cast]);
  const dawn = await tab.playUntil(
    (probe) => probe.phase !== "raid",
    undefined,
    async () => {
      await touch([]);
      await tab.go("Resume", "playing");
      await touch([stick, cast]);
    },
  );
  await touch([]);
  assert.deepEqual([dawn.day, dawn.phase], [2, "day"]);

  await tab.go("Menu", "paused");
  const { inputs } = await checkRecording(tab, `cataclysm-classic-${SEED}.json`);
  assert.ok(inputs.some((input) => input.move === "right" && input.cast));
  await checkReloadContinues(tab);
});

browserTest("a wave of Campaign, as the hero that the link names", DESKTOP, async (tab) => {
  await tab.open("?mode=campaign&hero=futurist&seed=3");
  await tab.pressUntil("End day", (probe) => probe.phase === "dusk");
  await tab.pressUntil("Call the wave", (probe) => probe.phase === "raid");
  await tab.playUntil((probe) => probe.nearestRaider);
  await playFor(tab, STEP_TICKS);
  const { rules } = await checkRecording(tab, "cataclysm-campaign-3.json");
  assert.equal(rules.campaign?.hero, "futurist");
});

browserTest("steps in Ascent, by a gamepad", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [gamepad] });
  });
  /** @param {number} button By the standard mapping. */
  const holdOnly = (button) =>
    tab.page.evaluate((held) => {
      const buttons = navigator.getGamepads()[0]?.buttons ?? [];
      buttons.forEach((state, index) => Object.assign(state, { pressed: index === held }));
    }, button);
  const [start, up, right] = [9, 12, 15];

  await tab.open("?mode=ascent&seed=8");
  for (let direction = up; direction <= right; ++direction) {
    await holdOnly(direction);
    await playFor(tab, STEP_TICKS);
  }
  await holdOnly(start);
  assert.ok(widgetOf(await tab.untilScreen("paused"), "Resume"));
  const { inputs } = await checkRecording(tab, "cataclysm-ascent-8.json");
  assert.ok(inputs.some((input) => input.heading));
});
