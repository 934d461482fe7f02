// Keeps the game silent until the player's first gesture, and while its tab is hidden.

import { atNextGesture } from "./gestures.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {AudioContext} audio
 */
export function governSound(game, audio) {
  let isAllowed = false;
  const settle = () => {
    const isWanted = isAllowed && !document.hidden && !game.signal.aborted;
    // Without a sound device these fail, and the game plays silently.
    (isWanted ? audio.resume() : audio.suspend()).catch(() => {});
  };
  const allow = () => {
    isAllowed = true;
    settle();
  };

  settle();
  atNextGesture(allow);
  document.addEventListener("visibilitychange", settle);
  game.signal.addEventListener("abort", settle);
  // After a call or an alarm, a phone wants another gesture.
  for (const type of /** @type {const} */ (["touchend", "mouseup"])) {
    game.on(type, () => audio.state !== "running" && allow());
  }
}
