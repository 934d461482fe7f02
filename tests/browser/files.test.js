import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";

import { browserTest, DESKTOP } from "./support/browser.js";
import { scratchFile, simulate } from "./support/replays.js";

/** @import { Tab } from "./support/tab.js" */

/**
 * @param {Tab} tab It shows the list of replays.
 * @param {string} file
 */
async function pick(tab, file) {
  let hasOpened = false;
  const picker = tab.page.waitForEvent("filechooser").finally(() => (hasOpened = true));
  await tab.pressUntil("Open a File", () => hasOpened);
  await (await picker).setFiles(file);
}

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {string} content
 */
async function drop(tab, name, content) {
  await tab.page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.content], file.name));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    { name, content },
  );
}

/**
 * @param {Tab} tab
 * @param {RegExp} cause
 */
async function checkRefusal(tab, cause) {
  const { notice } = await tab.untilScreen("notice");
  assert.match(notice, /^The replay could not be opened/);
  assert.match(notice, cause);
  await tab.go("Close", "replays");
}

browserTest(
  "a native recording plays to its hash, and bad files are refused",
  DESKTOP,
  async (tab) => {
    const recording = scratchFile("native.json");
    simulate("trace", "--seed", "3", "--max-days", "2", "--record", recording);
    const [, hash] = /Hash +(\w+)/.exec(simulate("replay", recording)) ?? [];
    await tab.open();
    await tab.go("Replays", "replays");

    await drop(tab, "cut short.json", readFileSync(recording, "utf8").slice(0, 1000));
    await checkRefusal(tab, /cut short\.json/);

    const huge = scratchFile("huge.json");
    writeFileSync(huge, "");
    truncateSync(huge, 65 << 20);
    await pick(tab, huge);
    await checkRefusal(tab, /huge\.json: larger than the 64 MiB/);

    await pick(tab, recording);
    const opened = await tab.untilScreen("playing");
    assert.equal(opened.seed, "3");
    assert.notEqual(opened.hash, hash);
    await tab.pressUntil("Next phase", (probe) => probe.hash === hash);
  },
);
