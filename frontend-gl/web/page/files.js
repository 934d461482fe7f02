// Replays, on their way to and from the player's own files.

import { element } from "./elements.js";
import { atNextGesture } from "./gestures.js";
import { messageOf } from "./notices.js";

/** @import { Game } from "./game.js" */

/** The library's limit, which is checked here so that a huge file is never read. */
const LARGEST_REPLAY_MIB = 64;
const MIB = 1024 * 1024;
/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_LIFE_MS = 5 * 60 * 1000;

const picker = element("picker", HTMLInputElement);

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  atNextGesture(() => {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  });
}

export function pickFile() {
  atNextGesture(() => picker.click());
}

/**
 * @param {Game} game
 * @param {File | undefined} file
 */
async function open(game, file) {
  if (!file) {
    return;
  }
  try {
    if (file.size > LARGEST_REPLAY_MIB * MIB) {
      throw new Error(`larger than the ${LARGEST_REPLAY_MIB} MiB that such a file may be`);
    }
    const content = new Uint8Array(await file.arrayBuffer());
    game.report({ type: "file", name: file.name, content });
  } catch (error) {
    const cause = `${file.name}: ${messageOf(error)}`;
    game.tell("The replay could not be opened", cause, "Your own runs are unharmed.");
  }
}

/** @param {Game} game */
export function listenForFiles(game) {
  picker.addEventListener("change", () => {
    open(game, picker.files?.[0]);
    // Or else the same file could not be picked twice.
    picker.value = "";
  });
  game.on("dragover", (event) => event.preventDefault());
  game.on("drop", (event) => {
    event.preventDefault();
    open(game, event.dataTransfer?.files[0]);
  });
}
