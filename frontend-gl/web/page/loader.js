// Downloads the program and its pictures.

import { messageOf, NOTICES, Obstacle } from "./notices.js";
import { openPicture } from "./pictures.js";

/** @import { Program } from "./types.js" */
/** @typedef {{path: string, bytes: number, version: string}} Entry */
/** @typedef {{script: Entry, program: Entry, pictures: Entry[]}} Manifest */
/** @typedef {(bytes: number) => void} Tally */

/**
 * The version keeps a cache from mixing the files of two releases.
 * @param {Entry} entry
 * @returns {string}
 */
function addressOf(entry) {
  return new URL(`${entry.path}?v=${entry.version}`, document.baseURI).href;
}

/**
 * @template Result
 * @param {string} path
 * @param {() => Promise<Result>} download
 * @returns {Promise<Result>}
 */
async function namingFailure(path, download) {
  try {
    return await download();
  } catch (error) {
    throw new Obstacle(NOTICES.downloadFailed, `${path}: ${messageOf(error)}`);
  }
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function request(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response;
}

/**
 * @param {Entry} entry
 * @param {Tally} tally
 * @returns {Promise<Blob>}
 */
async function readWhole(entry, tally) {
  const reader = (await request(addressOf(entry), "default")).body?.getReader();
  const chunks = [];
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    tally(next.value.length);
  }
  const whole = new Blob(chunks);
  if (whole.size !== entry.bytes) {
    throw new Error(`expected ${entry.bytes} bytes, but got ${whole.size}`);
  }
  return whole;
}

/**
 * @param {Manifest} manifest
 * @param {Tally} tally
 * @returns {Promise<Program>}
 */
async function loadProgram({ script, program }, tally) {
  const [glue, binary] = await Promise.all([
    namingFailure(script.path, () => import(addressOf(script))),
    namingFailure(program.path, () => readWhole(program, tally)),
  ]);
  // What the program prints to standard error, it also tells on screen.
  return glue.default({ wasmBinary: await binary.arrayBuffer(), printErr: console.warn });
}

/**
 * @param {Entry} entry
 * @param {Tally} tally
 */
async function loadPicture(entry, tally) {
  await openPicture(entry.path, await namingFailure(entry.path, () => readWhole(entry, tally)));
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Program>} It has not been started.
 */
export async function loadGame(onProgress) {
  /** @type {Manifest} */
  const manifest = await namingFailure("manifest.json", async () => {
    const response = await request("manifest.json", "no-cache");
    return response.json();
  });
  const total = manifest.pictures.reduce((sum, { bytes }) => sum + bytes, manifest.program.bytes);
  let received = 0;
  /** @type {Tally} */
  const tally = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const [program] = await Promise.all([
    loadProgram(manifest, tally),
    ...manifest.pictures.map((entry) => loadPicture(entry, tally)),
  ]);
  return program;
}
