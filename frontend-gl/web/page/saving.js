// Decides when the game is saved, and tells the player if that fails.

import { NOTICES, Obstacle } from "./notices.js";
import { storageFault } from "./storage.js";
import { whenSuperseded } from "./tabs.js";

/** @import { Game } from "./game.js" */
/** @import { Storage } from "./storage.js" */

/** A full disk fails every save, and saying so at each dusk would help nobody. */
let hasToldOfFailure = false;

/**
 * @param {Game} game
 * @param {Storage} storage
 */
export async function keepFiles(game, storage) {
  try {
    await storage.keep();
    hasToldOfFailure = false;
  } catch (error) {
    if (!hasToldOfFailure) {
      hasToldOfFailure = true;
      const remedy = "What was saved before is unharmed. Download Replay keeps this run in a file.";
      game.tell("The game could not be saved", storageFault(error), remedy);
    }
  }
}

/**
 * @param {Game} game
 * @param {unknown} error
 */
export function tellOfNoStorage(game, error) {
  const remedy = "Let this site store data, or use Download Replay to keep a run in a file.";
  game.tell("Nothing will be saved", storageFault(error), remedy);
}

/** @param {Game} game */
export function saveOnLeaving(game) {
  game.on("blur", () => game.interrupt());
  game.on("pagehide", () => game.interrupt());
  document.addEventListener("visibilitychange", () => document.hidden && game.interrupt());
  whenSuperseded(() => game.stop(new Obstacle(NOTICES.otherTab)));
}
