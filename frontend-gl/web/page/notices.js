// All that can keep the game from going on, in the player's words.

/**
 * @typedef {object} Notice
 * @property {string} headline
 * @property {string} advice
 * @property {string} [button] It loads the page again.
 */

const NEWER_BROWSER = "A recent Firefox, Chrome, Edge or Safari will do.";

/** @satisfies {Record<string, Notice>} */
export const NOTICES = {
  noWebAssembly: {
    headline: "This browser cannot run the game",
    advice: `The game needs WebAssembly, which is missing, too old or switched off. ${NEWER_BROWSER}`,
  },
  noWebGl: {
    headline: "This browser cannot draw the game",
    advice:
      "The game needs WebGL2, which is missing or switched off. " +
      "Turn on hardware acceleration in the browser's settings, or try another browser.",
  },
  noAvif: {
    headline: "This browser cannot read the game's pictures",
    advice: `They are in the AVIF format, or one has arrived damaged. ${NEWER_BROWSER}`,
    button: "Try Again",
  },
  noCanvasReading: {
    headline: "This browser hides the game's pictures from it",
    advice:
      "Its guard against fingerprinting does that. Let this site read canvas data, and try again.",
    button: "Try Again",
  },
  downloadFailed: {
    headline: "The game could not be downloaded",
    advice: "Check your connection, and try again.",
    button: "Try Again",
  },
  contextLost: {
    headline: "The browser has taken the graphics away",
    advice:
      "That happens when memory runs short or a driver restarts. Your run continues from its last save.",
    button: "Reload",
  },
  otherTab: {
    headline: "The game is open in another tab",
    advice: "Only one tab plays at a time, so that neither can undo the other's saves.",
    button: "Play Here",
  },
  crashed: {
    headline: "The game has stopped",
    advice: "Something went wrong inside it. Your run continues from its last save.",
    button: "Reload",
  },
};

/** An error that has a notice of its own. */
export class Obstacle extends Error {
  /**
   * @param {Notice} notice
   * @param {string} [detail]
   */
  constructor(notice, detail = "") {
    super(detail);
    this.notice = notice;
  }
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}
