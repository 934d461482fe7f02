// Keeps the canvas's pixels in step with its size on screen.

import { canvas } from "./elements.js";
import { keyLabels } from "./key_labels.js";
import { NOTICES, Obstacle } from "./notices.js";

/** @import { Game } from "./game.js" */
/** @import { Shape } from "./types.js" */

// Finer pixels than these cost a phone or a laptop far more than they show.
const HIGHEST_DENSITY = 2;
const MOST_PIXELS = 2880 * 1800;

/** As in style.css, which then shows the notice. */
const uprightPhone = matchMedia(
  "(orientation: portrait) and (pointer: coarse) and (max-width: 700px)",
);

/** @returns {boolean} Whether the notice to turn the phone covers the game. */
export function isUpright() {
  return uprightPhone.matches;
}

/** @returns {Shape} */
export function measureShape() {
  const { width, height } = canvas.getBoundingClientRect();
  const affordable = Math.max(Math.sqrt(MOST_PIXELS / (width * height)), 1);
  const density = Math.min(devicePixelRatio, HIGHEST_DENSITY, affordable);
  return {
    width: Math.round(width * density),
    height: Math.round(height * density),
    density,
    handheld: matchMedia("(pointer: coarse)").matches,
    labels: keyLabels,
  };
}

/**
 * @param {Game} game
 * @returns {() => void} To call just before each frame, since a new size clears the canvas.
 */
export function followDisplay(game) {
  const pauseIfUpright = () => isUpright() && game.interrupt();
  uprightPhone.addEventListener("change", pauseIfUpright);
  pauseIfUpright();

  canvas.addEventListener("webglcontextlost", () => {
    game.interrupt();
    game.stop(new Obstacle(NOTICES.contextLost));
  });

  let density = 0;
  return () => {
    const shape = measureShape();
    if (
      shape.width !== canvas.width ||
      shape.height !== canvas.height ||
      shape.density !== density
    ) {
      canvas.width = shape.width;
      canvas.height = shape.height;
      density = shape.density;
      game.report({ type: "shape", ...shape });
    }
  };
}
