// The mouse and the fingers.

import { isUpright } from "./display.js";
import { canvas } from "./elements.js";

/** @import { Game } from "./game.js" */
/** @import { Contact, Point } from "./types.js" */

/** By MouseEvent's numbers. The buttons for back and forward stay the browser's. */
const MOUSE_BUTTONS = ["mouse_left", "mouse_middle", "mouse_right"];

/** @type {["pointerdown" | "pointermove" | "pointerup" | "pointercancel", Contact][]} */
const CONTACTS = [
  ["pointerdown", "landed"],
  ["pointermove", "moved"],
  ["pointerup", "lifted"],
  ["pointercancel", "cancelled"],
];

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
function placeOf(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
}

/**
 * @param {Game} game
 * @param {MouseEvent} event
 */
function reportMouse(game, event) {
  game.report({ type: "pointer", ...placeOf(event) }, event.timeStamp);
  const name = MOUSE_BUTTONS[event.button];
  if (event.type !== "mousemove" && name) {
    game.report({ type: "key", name, down: event.type === "mousedown" }, event.timeStamp);
  }
}

/**
 * @param {Game} game
 * @param {PointerEvent} event
 * @param {Contact} contact
 */
function reportFinger(game, event, contact) {
  const isHovering = contact === "moved" && event.buttons === 0;
  if (event.pointerType === "mouse" || isHovering || (contact === "landed" && isUpright())) {
    return;
  }
  // So that no mouse event follows.
  event.preventDefault();
  const finger = event.pointerId;
  game.report({ type: "touch", finger, contact, ...placeOf(event) }, event.timeStamp);
}

/** @param {Game} game */
export function listenToPointers(game) {
  game.on("mousemove", (event) => reportMouse(game, event));
  game.on("mousedown", (event) => reportMouse(game, event));
  game.on("mouseup", (event) => reportMouse(game, event));
  for (const [type, contact] of CONTACTS) {
    game.on(type, (event) => reportFinger(game, event, contact));
  }
  game.on("contextmenu", (event) => event.preventDefault());
  // That is how a pinch on a touchpad comes.
  game.on("wheel", (event) => event.ctrlKey && event.preventDefault());
  // Safari zooms, and shows its magnifier, whatever the style sheet says.
  game.on("touchstart", (event) => event.cancelable && event.preventDefault());
}
