// Keeps the pictures encoded until the program asks for one. Decoded, they would fill 250 MB.

import { NOTICES, Obstacle } from "./notices.js";

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/** A guard against fingerprinting may answer with noise, which would then be drawn as the art. */
export function checkCanvasReading() {
  const side = 8;
  const leeway = 4;
  const painter = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  painter?.fillRect(0, 0, side, side);
  const black = painter?.getImageData(0, 0, side, side).data ?? [];
  if (black.some((level, index) => index % 4 !== 3 && level > leeway)) {
    throw new Obstacle(NOTICES.noCanvasReading);
  }
}

/**
 * @param {string} path Such as "art/wizard.avif", which makes the picture "wizard".
 * @param {Blob} content
 */
export async function openPicture(path, content) {
  const [name = "", format = ""] = path.slice(path.lastIndexOf("/") + 1).split(".");
  const picture = new Image();
  await new Promise((resolve, reject) => {
    picture.onload = resolve;
    picture.onerror = () => reject(new Obstacle(NOTICES.noAvif, path));
    picture.src = URL.createObjectURL(new Blob([content], { type: `image/${format}` }));
  });
  pictures.set(name, picture);
}

/**
 * @param {string} name
 * @returns {ImageData}
 */
export function decodePicture(name) {
  const picture = pictures.get(name);
  const easel = document.createElement("canvas");
  const painter = easel.getContext("2d", { willReadFrequently: true });
  if (!picture || !painter) {
    throw new Error(`the picture ${name} cannot be decoded`);
  }
  easel.width = picture.naturalWidth;
  easel.height = picture.naturalHeight;
  painter.drawImage(picture, 0, 0);
  const pixels = painter.getImageData(0, 0, easel.width, easel.height);
  // Safari limits the memory of all canvases together, and is slow to collect them.
  easel.width = 0;
  return pixels;
}
