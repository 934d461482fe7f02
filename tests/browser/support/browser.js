// Gives a file of tests a server and a browser, and each test a visitor of its own.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

import { serveFolder } from "../../../scripts/lib/site_server.js";
import { findChromium, WEB_BUILD } from "./places.js";
import { PATIENCE_MS, Tab } from "./tab.js";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  // WebGL2 in software, which is the same on every machine.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];

/** @type {BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 960, height: 600 } };
/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

/** @type {Browser} */
let browser;
/** @type {Awaited<ReturnType<typeof serveFolder>>} */
let host;

before(async () => {
  // From the folder above, so that the site is served from a sub-path.
  host = await serveFolder(WEB_BUILD, 0);
  browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
});

after(async () => {
  await browser?.close();
  host?.server.close();
});

/**
 * A test with empty storage. It fails if a console shows an error that the test has not taken.
 * @param {string} name
 * @param {BrowserContextOptions} device
 * @param {(tab: Tab, openTab: () => Promise<Tab>) => Promise<void>} body
 */
export function browserTest(name, device, body) {
  test(name, async () => {
    const visitor = await browser.newContext(device);
    visitor.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const errors = [];
    const openTab = async () => new Tab(await visitor.newPage(), `${host.address}site/`, errors);
    try {
      await body(await openTab(), openTab);
      assert.deepEqual(errors, []);
    } finally {
      await visitor.close();
    }
  });
}
