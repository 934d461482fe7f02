// Carries recordings between the browser and the native simulator.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { SIMULATOR } from "./places.js";

/** @import { Tab } from "./tab.js" */
/** @typedef {{tick: number, command?: string, move?: string, cast?: boolean, heading?: string}} Input */
/** @typedef {{rules: {campaign?: {hero: string}}, inputs: Input[]}} Recording */

const MOST_OUTPUT_BYTES = 64 << 20;

const scratch = mkdtempSync(path.join(tmpdir(), "cataclysm-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * @param {string} name
 * @returns {string} A path for a file that is removed when the tests end.
 */
export function scratchFile(name) {
  return path.join(scratch, name);
}

/**
 * Throws unless it exits with 0.
 * @param {string[]} parameters
 * @returns {string}
 */
export function simulate(...parameters) {
  return execFileSync(SIMULATOR, parameters, { encoding: "utf8", maxBuffer: MOST_OUTPUT_BYTES });
}

/**
 * Pauses, downloads the recording, and checks that the simulator plays it to the browser's hash.
 * @param {Tab} tab
 * @param {string} name The one that the file should have.
 * @returns {Promise<Recording>}
 */
export async function checkRecording(tab, name) {
  const { hash } = await tab.pause();
  let hasBegun = false;
  const coming = tab.page.waitForEvent("download").finally(() => (hasBegun = true));
  await tab.pressUntil("Download Replay", () => hasBegun);
  const download = await coming;
  assert.equal(download.suggestedFilename(), name);

  const file = scratchFile(name);
  await download.saveAs(file);
  assert.match(simulate("replay", file), new RegExp(`plays to the same end[^]*Hash +${hash}`));
  return JSON.parse(readFileSync(file, "utf8"));
}
