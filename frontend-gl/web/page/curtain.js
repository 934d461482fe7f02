// What covers the canvas while the game loads, or once it cannot go on.

import { element } from "./elements.js";
import { messageOf, NOTICES, Obstacle } from "./notices.js";

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

/** @param {string} text */
export function showStatus(text) {
  element("status", HTMLElement).textContent = text;
}

export function raiseCurtain() {
  document.body.dataset.state = "playing";
}

/** @param {unknown} error */
export function showFailure(error) {
  const isForeseen = error instanceof Obstacle;
  const notice = isForeseen ? error.notice : NOTICES.crashed;
  if (!isForeseen) {
    console.error(error);
  }
  element("headline", HTMLElement).textContent = notice.headline;
  element("advice", HTMLElement).textContent = notice.advice;
  element("detail", HTMLElement).textContent = isForeseen ? error.message : messageOf(error);
  document.body.dataset.state = "stopped";

  const button = element("reload", HTMLButtonElement);
  button.hidden = notice.button === undefined;
  button.textContent = notice.button ?? "";
  button.onclick = () => location.reload();
}
