import assert from "node:assert/strict";

import { browserTest, DESKTOP, PHONE } from "./support/browser.js";
import { widgetOf } from "./support/tab.js";

/** @import { Tab } from "./support/tab.js" */

/**
 * @param {Tab} tab
 * @returns {Promise<number[]>}
 */
async function canvasPixels(tab) {
  await tab.probe();
  await tab.probe();
  return tab.page.$eval("canvas", ({ width, height }) => [width, height]);
}

/**
 * @param {Tab} tab
 * @returns {Promise<number[]>} The next frame's colours, averaged in each cell of a coarse grid.
 */
function thumbnail(tab) {
  return tab.page.$eval("canvas", async (canvas) => {
    await new Promise(requestAnimationFrame);
    const [width, height] = [8, 5];
    const painter = new OffscreenCanvas(width, height).getContext("2d");
    Object.assign(painter ?? {}, { imageSmoothingQuality: "high" });
    painter?.drawImage(canvas, 0, 0, width, height);
    const bytes = painter?.getImageData(0, 0, width, height).data ?? [];
    return [...bytes].filter((_, index) => index % 4 !== 3);
  });
}

/**
 * @param {number[]} values
 * @returns {number}
 */
function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/**
 * From the start screen, and back to it.
 * @param {Tab} tab
 * @param {string} quality
 */
async function chooseQuality(tab, quality) {
  await tab.go("Settings", "settings");
  const row = await tab.widget("Quality");
  await tab.page.mouse.move(row.x + 1, row.y + row.height / 2);
  await tab.until(
    (probe) => widgetOf(probe, "Quality")?.value === quality,
    () => tab.page.keyboard.press("ArrowRight"),
  );
  await tab.go("Back", "start");
}

/**
 * @param {Tab} tab
 * @param {number[]} expected A thumbnail.
 */
async function checkLooksLike(tab, expected) {
  // Of 255. The qualities differ by about 3.
  const mostDifference = 8;
  let difference = Infinity;
  await tab.until(
    () => difference < mostDifference,
    async () => {
      const seen = await thumbnail(tab);
      difference = mean(seen.map((value, index) => Math.abs(value - (expected[index] ?? 0))));
    },
  );
}

/**
 * @param {Tab} tab
 * @returns {Promise<number[]>} The start screen's thumbnail, once it has faded in.
 */
async function litThumbnail(tab) {
  const leastBrightness = 45;
  let seen = [0];
  await tab.until(
    () => mean(seen) > leastBrightness,
    async () => (seen = await thumbnail(tab)),
  );
  return seen;
}

browserTest("every quality draws the same scene", DESKTOP, async (tab) => {
  await tab.open();
  const plainest = await litThumbnail(tab);
  for (const quality of ["Medium", "High"]) {
    await chooseQuality(tab, quality);
    await checkLooksLike(tab, plainest);
  }
});

browserTest("high quality falls back where floats cannot be drawn into", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension, getSupportedExtensions } = gl;
    /** @param {string} name */
    const isOffered = (name) => !/color_buffer|float_blend/.test(name);
    Object.assign(gl, {
      /** @param {string} name */
      getExtension(name) {
        return isOffered(name) ? Reflect.apply(getExtension, this, [name]) : null;
      },
      getSupportedExtensions() {
        return getSupportedExtensions.call(this)?.filter(isOffered);
      },
    });
  });
  await tab.open();
  const plainest = await litThumbnail(tab);
  await chooseQuality(tab, "High");
  await checkLooksLike(tab, plainest);
});

browserTest("the canvas follows the window, and full screen the setting", DESKTOP, async (tab) => {
  await tab.open();
  assert.deepEqual(await canvasPixels(tab), [960, 600]);
  await tab.page.setViewportSize({ width: 1100, height: 620 });
  assert.deepEqual(await canvasPixels(tab), [1100, 620]);

  await tab.go("Settings", "settings");
  await tab.pressUntil("Full screen", (probe) => widgetOf(probe, "Full screen")?.lit);
  await tab.page.waitForFunction(() => document.fullscreenElement !== null);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.until((probe) => widgetOf(probe, "Full screen")?.lit === false);
});

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 3 };

browserTest("a phone's density is capped, and held upright it pauses", SHARP_PHONE, async (tab) => {
  await tab.open("?seed=3");
  assert.deepEqual(await canvasPixels(tab), [2 * 844, 2 * 390]);
  const advice = tab.page.getByText("Turn your phone sideways");
  assert.equal(await advice.isVisible(), false);

  await tab.page.setViewportSize({ width: 390, height: 844 });
  await advice.waitFor();
  await tab.untilScreen("paused");
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await advice.waitFor({ state: "hidden" });
  await tab.go("Resume", "playing");
});
