import { heedGamepadGesture } from "./gestures.js";

/** @import { Game } from "./game.js" */
/** @import { GamepadReading } from "./types.js" */

/** The standard mapping's number for each of the game's buttons, from A to the D-pad's left. */
const BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;

/**
 * @param {Gamepad} gamepad
 * @returns {GamepadReading}
 */
function readingOf({ axes, buttons }) {
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
  /** @param {number} trigger */
  const travelOf = (trigger) => 2 * (buttons[trigger]?.value ?? 0) - 1;
  return {
    buttons: BUTTONS.map((button) => buttons[button]?.pressed ?? false),
    leftStick: { x: leftX, y: leftY },
    rightStick: { x: rightX, y: rightY },
    leftTrigger: travelOf(LEFT_TRIGGER),
    rightTrigger: travelOf(RIGHT_TRIGGER),
  };
}

/** @returns {(Gamepad | null)[]} */
function pluggedIn() {
  try {
    return navigator.getGamepads();
  } catch {
    // A page that is inside another, or came by plain HTTP, may have none.
    return [];
  }
}

/**
 * @param {Game} game
 * @returns {() => void} To call before each frame, since gamepads have to be asked.
 */
export function listenToGamepads(game) {
  game.on("gamepaddisconnected", ({ gamepad }) => {
    game.report({ type: "gamepad", index: gamepad.index, reading: null });
  });
  return () => {
    // A gamepad reaches every program at once.
    for (const gamepad of document.hasFocus() ? pluggedIn() : []) {
      if (gamepad?.mapping === "standard") {
        game.report({ type: "gamepad", index: gamepad.index, reading: readingOf(gamepad) });
      }
      if (gamepad?.buttons.some((button) => button.pressed)) {
        heedGamepadGesture();
      }
    }
  };
}
