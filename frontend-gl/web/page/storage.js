// Mirrors the profile's folder, which the program has in memory, in IndexedDB.
//
// Emscripten's IDBFS reads the database before it writes, for which a closing page has no time.
// This commits the changed files at once, and together, so a save is stored whole or not at all.

import { messageOf } from "./notices.js";
import { isSuperseded } from "./tabs.js";

/** @import { FileSystem } from "./types.js" */

export const PROFILE_FOLDER = "/profile";
const DATABASE = "cataclysm-tower";
const STORE = "files";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  return resultOf(request);
}

/**
 * The program replaces a file to write it, so its number in the file system tells of a change.
 * @param {FileSystem} files
 * @param {string} folder
 * @returns {[string, number][]} Each file's path and number.
 */
function listFiles(files, folder) {
  const names = files.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    const { mode, ino } = files.stat(path);
    return files.isDir(mode) ? listFiles(files, path) : [[path, ino]];
  });
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function storageFault(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "The browser's storage is full." : `The browser refused: ${messageOf(error)}`;
}

export class Storage {
  #files;
  /** @type {IDBDatabase | null} */
  #database = null;
  #isRestored = false;
  /**
   * What the database is known to hold.
   * @type {Map<string, number>}
   */
  #stored = new Map();
  /**
   * The same with the writes that are under way.
   * @type {Map<string, number>}
   */
  #sent = new Map();

  /** @param {FileSystem} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(PROFILE_FOLDER);
  }

  /** Fills the folder. If that fails, nothing is ever written, lest it replace unread saves. */
  async restore() {
    const database = await openDatabase();
    /** @type {{path: string, content: Uint8Array}[]} */
    const records = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
    for (const { path, content } of records) {
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, content);
    }
    this.#stored = this.#sent = new Map(listFiles(this.#files, PROFILE_FOLDER));
    this.#isRestored = true;
    this.#adopt(database);
  }

  /**
   * A browser may close the connection, or clear the site's data. All is then written afresh.
   * @param {IDBDatabase} database
   */
  #adopt(database) {
    this.#database = database;
    database.onclose = () => this.#forget();
  }

  #forget() {
    this.#database = null;
    this.#stored = new Map([...this.#stored.keys()].map((path) => [path, NaN]));
  }

  /** @returns {IDBTransaction | undefined} */
  #beginWriting() {
    try {
      return this.#database?.transaction(STORE, "readwrite");
    } catch {
      this.#forget();
      return undefined;
    }
  }

  /** @returns {Promise<IDBTransaction>} */
  async #reconnect() {
    const database = await openDatabase();
    this.#adopt(database);
    return database.transaction(STORE, "readwrite");
  }

  /** Writes what has changed. What fails is tried again at the next call. */
  async keep() {
    if (!this.#isRestored || isSuperseded()) {
      return;
    }
    const transaction = this.#beginWriting() ?? (await this.#reconnect());
    const present = new Map(listFiles(this.#files, PROFILE_FOLDER));
    this.#writeChanges(transaction.objectStore(STORE), present);
    transaction.commit();
    this.#sent = present;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#stored = present;
  }

  /**
   * @param {IDBObjectStore} store
   * @param {Map<string, number>} present
   */
  #writeChanges(store, present) {
    for (const [path, number] of present) {
      if (this.#stored.get(path) !== number) {
        store.put({ path, content: this.#files.readFile(path) });
      }
    }
    for (const path of new Set([...this.#stored.keys(), ...this.#sent.keys()])) {
      if (!present.has(path)) {
        store.delete(path);
      }
    }
  }
}
