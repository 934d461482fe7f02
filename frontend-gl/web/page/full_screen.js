import { atNextGesture } from "./gestures.js";
import { messageOf } from "./notices.js";

/** @import { Game } from "./game.js" */

let isWanted = false;

/** @param {Game} game */
async function enter(game) {
  try {
    if (!document.fullscreenEnabled) {
      throw new Error("This browser does not offer it to this page.");
    }
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  } catch (error) {
    game.setFullScreen(false);
    game.tell(
      "The game cannot fill the screen",
      messageOf(error),
      "On an iPhone, choose Add to Home Screen and start it from there.",
    );
  }
}

/**
 * @param {Game} game
 * @param {boolean} on
 */
export function setFullScreen(game, on) {
  isWanted = on;
  if (on) {
    atNextGesture(() => isWanted && enter(game));
  } else if (document.fullscreenElement) {
    document.exitFullscreen().catch(console.warn);
  }
}

/**
 * The browser keeps the Esc that ends full screen to itself, so this pauses in its stead.
 * @param {Game} game
 */
export function followFullScreen(game) {
  document.addEventListener("fullscreenchange", () => {
    if (isWanted && !document.fullscreenElement) {
      isWanted = false;
      game.setFullScreen(false);
      game.interrupt();
    }
  });
}
