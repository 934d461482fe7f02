// The game as a guest of the browser: its sound, its keys, and a tab that is hidden.

import assert from "node:assert/strict";

import { browserTest, DESKTOP } from "./support/browser.js";
import { widgetOf } from "./support/tab.js";

/** Runs in the page. It puts a meter before the speakers, and leaves it as `window.meter`. */
function installMeter() {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      const meter = this.createAnalyser();
      meter.connect(this.destination);
      Object.defineProperty(this, "destination", { value: meter });
      Object.assign(window, { meter });
    }
  };
}

/** @returns {boolean} In the page, whether the meter hears more than -60 dB. */
function isAudible() {
  /** @type {AnalyserNode} */
  const meter = Reflect.get(window, "meter");
  const samples = new Float32Array(meter.fftSize);
  meter.getFloatTimeDomainData(samples);
  return meter.context.state === "running" && samples.some((sample) => Math.abs(sample) > 0.001);
}

/** @returns {boolean} */
function isSuspended() {
  return Reflect.get(window, "meter").context.state === "suspended";
}

browserTest(
  "sound waits for a gesture, and a hidden tab is paused and silent",
  DESKTOP,
  async (tab) => {
    await tab.page.addInitScript(installMeter);
    await tab.open("?seed=3");
    await tab.probe();
    assert.ok(await tab.page.evaluate(isSuspended));

    await tab.pressUntil("End day", (probe) => probe.phase === "raid");
    await tab.page.waitForFunction(isAudible);

    await tab.setHidden(true);
    const paused = await tab.probe();
    assert.equal(paused.screen, "paused");
    await tab.page.waitForFunction(isSuspended);
    await tab.setHidden(false);
    await tab.page.waitForFunction(isAudible);
    assert.equal((await tab.probe()).tick, paused.tick);
  },
);

browserTest("text is typed and pasted, and shortcuts stay the browser's", DESKTOP, async (tab) => {
  await tab.page.context().grantPermissions(["clipboard-write"]);
  await tab.open();
  await tab.go("Seed", "seed");
  await tab.page.keyboard.type("moon");
  await tab.page.evaluate(() => navigator.clipboard.writeText("Луна"));
  await tab.page.keyboard.press("Control+KeyV");
  await tab.page.keyboard.press("Enter");
  assert.equal(widgetOf(await tab.untilScreen("start"), "Seed")?.value, "moonЛуна");

  /** @param {{code: string, key: string, ctrlKey?: boolean, altKey?: boolean}} press */
  const isLeftAlone = (press) =>
    tab.page.evaluate(
      (init) => dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })),
      press,
    );
  assert.ok(await isLeftAlone({ code: "KeyR", key: "r", ctrlKey: true }));
  assert.ok(await isLeftAlone({ code: "F5", key: "F5" }));
  assert.ok(await isLeftAlone({ code: "ArrowLeft", key: "ArrowLeft", altKey: true }));

  // Where an American keyboard has A, a French one has Q.
  assert.equal(await isLeftAlone({ code: "KeyA", key: "q" }), false);
  await tab.go("Settings", "settings");
  assert.equal(widgetOf(await tab.go("Controls", "controls"), "Run left 1")?.value, "Q");
});
