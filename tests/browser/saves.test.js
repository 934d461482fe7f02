import assert from "node:assert/strict";

import { browserTest, DESKTOP } from "./support/browser.js";

browserTest("a link's run and the settings outlast a reload", DESKTOP, async (tab) => {
  await tab.open("?mode=Classic&seed=moon&utm_source=letter");
  await tab.pause();
  await tab.go("Settings", "settings");
  assert.equal((await tab.widget("Reduced flashes")).value, "Off");
  await tab.pressUntil("Reduced flashes", ({ widgets }) =>
    widgets.some(({ name, lit }) => name === "Reduced flashes" && lit),
  );
  await tab.go("Back", "paused");
  await tab.go("Resume", "playing");
  // Only leaving the page saves this.
  const worked = await tab.work();

  await tab.reload();
  const returned = await tab.probe();
  assert.deepEqual([returned.seed, returned.actions], [worked.seed, worked.actions]);
  await tab.pause();
  await tab.go("Settings", "settings");
  assert.equal((await tab.widget("Reduced flashes")).value, "On");

  await tab.open("?mode=classic&seed=9");
  assert.equal((await tab.probe()).screen, "new_run");
  await tab.go("Keep It", "start");
  assert.equal((await tab.go("Continue", "playing")).actions, worked.actions);
});

browserTest("a wrong link is explained", DESKTOP, async (tab) => {
  await tab.open("?mode=campain&sed=4");
  const { notice } = await tab.untilScreen("notice");
  assert.match(notice, /unknown mode "campain"; did you mean "campaign"\?/);
  assert.match(notice, /unknown parameter "sed"; did you mean "seed"\?/);
  await tab.go("Close", "start");
});

browserTest("an older tab cannot undo a newer one's run", DESKTOP, async (older, openTab) => {
  await older.open("?seed=3");
  const left = await older.work();
  await older.setHidden(true);

  const newer = await openTab();
  await newer.open();
  assert.match(await older.stopNotice(), /open in another tab/);
  assert.equal((await newer.go("Continue", "playing")).actions, left.actions);
  const { actions } = await newer.work();
  await newer.page.goto("about:blank");

  await older.page.getByRole("button", { name: "Play Here" }).click();
  await older.page.waitForSelector("[data-state=playing]", { state: "attached" });
  assert.equal((await older.probe()).actions, actions);
});

browserTest("with localStorage full, an older tab still stops", DESKTOP, async (older, openTab) => {
  await older.page.context().addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("It is full.", "QuotaExceededError");
    };
  });
  await older.open("?seed=3");
  await older.setHidden(true);
  await (await openTab()).open();
  assert.match(await older.stopNotice(), /open in another tab/);
});

browserTest("a run outlasts the clearing of the site's data", DESKTOP, async (tab) => {
  await tab.open("?seed=3");
  await tab.work();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { origin } = new URL(tab.address);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await tab.pause();
  await tab.go("Resume", "playing");
  const { hash } = await tab.pause();
  await tab.reload();
  assert.equal((await tab.probe()).saves.classic, hash);
});

browserTest("storage that is forbidden is told of, and the game plays", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperties(window, { indexedDB: { get: refuse }, localStorage: { get: refuse } });
  });
  await tab.open();
  assert.match((await tab.untilScreen("notice")).notice, /Nothing will be saved\n.*denied/);
  await tab.go("Close", "start");
  await tab.go("Begin Day One", "playing");
});

browserTest("storage that is full is told of, and saving recovers", DESKTOP, async (tab) => {
  const session = await tab.page.context().newCDPSession(tab.page);
  const { origin } = new URL(tab.address);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 6000 });
  await tab.open("?seed=3");
  assert.match((await tab.untilScreen("notice")).notice, /could not be saved\n.*storage is full/);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.go("Close", "paused");
  await tab.go("Resume", "playing");
  await tab.work();
  const { hash } = await tab.pause();
  await tab.reload();
  assert.equal((await tab.probe()).saves.classic, hash);
});
