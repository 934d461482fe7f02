// What the game needs of a browser, checked before anything large is downloaded.

import { canvas } from "./elements.js";
import { NOTICES, Obstacle } from "./notices.js";

/** Throws an Obstacle if something is missing. It leaves the canvas with its context. */
export function checkRequirements() {
  if (typeof WebAssembly !== "object" || !("Exception" in WebAssembly)) {
    throw new Obstacle(NOTICES.noWebAssembly);
  }
  // The game smooths its own edges.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false });
  if (!gl) {
    throw new Obstacle(NOTICES.noWebGl);
  }
  // The automatic quality goes by the driver's name. Firefox gives it without being asked.
  if (gl.getParameter(gl.RENDERER) === "WebKit WebGL") {
    gl.getExtension("WEBGL_debug_renderer_info");
  }
}
