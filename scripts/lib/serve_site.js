// Run by scripts/web, as: node serve_site.js FOLDER PORT

import { serveFolder } from "./site_server.js";

/** @type {Record<string, string>} */
const REASONS = {
  EACCES: "needs more rights",
  EADDRINUSE: "is in use",
};

const [folder = "", port = ""] = process.argv.slice(2);
try {
  const { address } = await serveFolder(folder, Number(port));
  console.log(`The game is at ${address} until you press Ctrl+C.`);
} catch (error) {
  const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
  const reason = REASONS[code] ?? `cannot be used (${message})`;
  console.error(`error: port ${port} ${reason}. Choose another with --port, or any with --port 0`);
  process.exitCode = 2;
}
