// A static web server on 127.0.0.1, which sends no header that a plain host would not.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

/** @import { Server, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */

const HOST = "127.0.0.1";
const NOT_FOUND = 404;

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * @param {string} folder
 * @param {string} address
 * @param {ServerResponse} response
 */
async function answer(folder, address, response) {
  try {
    // Parsing takes out each "..", and nothing is decoded afterwards.
    const { pathname } = new URL(address, `http://${HOST}`);
    const file = path.join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
    const content = await readFile(file);
    const type = CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream";
    response.setHeader("Content-Type", type).end(content);
  } catch {
    response.writeHead(NOT_FOUND).end("There is no such file.\n");
  }
}

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free.
 * @returns {Promise<{server: Server, address: string}>}
 */
export async function serveFolder(folder, port) {
  const server = createServer((request, response) => answer(folder, request.url ?? "/", response));
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, HOST, () => resolve(null));
  });
  const bound = /** @type {AddressInfo} */ (server.address());
  return { server, address: `http://${HOST}:${bound.port}/` };
}
