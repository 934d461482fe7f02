import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { SITE } from "./support/places.js";

const MOST_BYTES = 5_000_000;

test("the whole site is under 5 MB, with each file gzipped", (context) => {
  /** @type {Map<string, number>} */
  const bytesByKind = new Map();
  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    const file = path.join(SITE, name);
    if (statSync(file).isFile()) {
      const kind = path.extname(file);
      bytesByKind.set(kind, (bytesByKind.get(kind) ?? 0) + gzipSync(readFileSync(file)).length);
    }
  }
  const total = [...bytesByKind.values()].reduce((sum, bytes) => sum + bytes);
  context.diagnostic(`${total} bytes: ${JSON.stringify(Object.fromEntries(bytesByKind))}`);
  assert.ok(bytesByKind.has(".wasm") && bytesByKind.has(".avif"));
  assert.ok(total < MOST_BYTES, `it is ${total} bytes`);
});
