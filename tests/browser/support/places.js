// Where the tests find what they need.

import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));

export const WEB_BUILD = path.join(root, "build/web");
export const SITE = path.join(WEB_BUILD, "site");
export const SIMULATOR = path.join(root, "build/release/bin/cataclysm-sim");

/** @returns {string} */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = folders.map((folder) => path.join(folder, "chromium")).find(existsSync);
  if (!found) {
    throw new Error("chromium is not on the PATH");
  }
  return found;
}
