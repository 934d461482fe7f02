import { measureShape } from "./display.js";
import { keyName, learnLabel } from "./key_labels.js";

/** @import { Game } from "./game.js" */

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it is one of the browser's or the desktop's shortcuts.
 */
function isShortcut(event) {
  const withControl = event.ctrlKey && event.key !== "Control";
  return withControl || event.metaKey || event.altKey || /^F\d+$/.test(event.code);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isCharacter(event) {
  return [...event.key].length === 1;
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function reportKey(game, event) {
  const change = { down: event.type === "keydown", shift: event.shiftKey, repeated: event.repeat };
  game.report({ type: "key", name: keyName(event.code), ...change }, event.timeStamp);
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function onKeyDown(game, event) {
  // A Mac tells of no key that is released while Cmd is down.
  if (event.key === "Meta") {
    game.interrupt();
  }
  const isPress = !isShortcut(event);
  if (isPress) {
    event.preventDefault();
    if (isCharacter(event) && !event.shiftKey && learnLabel(event.code, event.key)) {
      game.report({ type: "shape", ...measureShape() }, event.timeStamp);
    }
    reportKey(game, event);
  }
  if (isCharacter(event) && (isPress || event.getModifierState("AltGraph"))) {
    game.report({ type: "text", text: event.key }, event.timeStamp);
  }
}

/** @param {Game} game */
export function listenToKeyboard(game) {
  game.on("keydown", (event) => onKeyDown(game, event));
  game.on("keyup", (event) => reportKey(game, event));
  game.on("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    game.report({ type: "text", text }, event.timeStamp);
  });
}
