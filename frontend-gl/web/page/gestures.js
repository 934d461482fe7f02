// Sound, full screen and the file picker are allowed only in answer to a gesture. Safari wants
// them within its very event, and a finger's landing is none: only its lifting is.

/** @import { Game } from "./game.js" */

/** @type {Set<() => void>} */
const waiting = new Set();

/** @param {() => void} action It is done at the end of this gesture, or else of the next. */
export function atNextGesture(action) {
  waiting.add(action);
}

function runWaiting() {
  const actions = [...waiting];
  waiting.clear();
  actions.forEach((action) => action());
}

/**
 * Call it after the other listeners are in place, so that it follows them.
 * @param {Game} game
 */
export function listenToGestures(game) {
  game.on("keydown", (event) => event.key !== "Escape" && runWaiting());
  game.on("pointerup", (event) => event.pointerType !== "mouse" && runWaiting());
  game.on("mouseup", runWaiting);
}

/** A gamepad has no events, but some browsers take its buttons for a gesture. */
export function heedGamepadGesture() {
  if (navigator.userActivation?.isActive) {
    runWaiting();
  }
}
