// Loads the game, joins it to the browser, and runs its frames.

import { raiseCurtain, showFailure, showProgress, showStatus } from "./curtain.js";
import { followDisplay, isUpright, measureShape } from "./display.js";
import { download, listenForFiles, pickFile } from "./files.js";
import { followFullScreen, setFullScreen } from "./full_screen.js";
import { Game } from "./game.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToGestures } from "./gestures.js";
import { learnLayout } from "./key_labels.js";
import { listenToKeyboard } from "./keyboard.js";
import { loadGame } from "./loader.js";
import { checkCanvasReading, decodePicture } from "./pictures.js";
import { listenToPointers } from "./pointers.js";
import { checkRequirements } from "./requirements.js";
import { keepFiles, saveOnLeaving, tellOfNoStorage } from "./saving.js";
import { governSound } from "./sound.js";
import { PROFILE_FOLDER, Storage } from "./storage.js";
import { claimSaves } from "./tabs.js";

/** @import { Program } from "./types.js" */

/** @returns {Promise<void>} */
function nextPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * @param {Program} program
 * @param {Storage} storage
 * @returns {Game}
 */
function start(program, storage) {
  program.page = {
    decodePicture,
    download,
    pickFile,
    keepFiles: () => keepFiles(game, storage),
    setTitle: (title) => (document.title = title),
    setFullScreen: (on) => setFullScreen(game, on),
    // A reload keeps the history's state, and the address stays one that can be shared.
    notePlayed: (mode) => history.replaceState(mode, ""),
  };
  const game = new Game(program, {
    folder: PROFILE_FOLDER,
    shape: measureShape(),
    parameters: [...new URLSearchParams(location.search)],
    played: history.state,
  });
  return game;
}

/**
 * @param {Game} game
 * @param {AudioContext | undefined} audio
 */
function connect(game, audio) {
  listenToKeyboard(game);
  listenToPointers(game);
  listenToGestures(game);
  listenForFiles(game);
  followFullScreen(game);
  saveOnLeaving(game);
  if (audio) {
    governSound(game, audio);
  }
}

/** @param {Game} game */
function runFrames(game) {
  const fitCanvas = followDisplay(game);
  const readGamepads = listenToGamepads(game);
  const runFrame = () => {
    if (!isUpright()) {
      readGamepads();
      fitCanvas();
      game.frame();
    }
    if (!game.signal.aborted) {
      requestAnimationFrame(runFrame);
    }
  };
  runFrame();
}

async function play() {
  checkRequirements();
  checkCanvasReading();
  const [program] = await Promise.all([loadGame(showProgress), learnLayout(), claimSaves()]);
  const storage = new Storage(program.FS);
  const refusal = await storage.restore().catch((/** @type {unknown} */ error) => error);
  showStatus("Raising the tower…");
  await nextPaint();

  const game = start(program, storage);
  if (refusal) {
    tellOfNoStorage(game, refusal);
  }
  raiseCurtain();
  connect(game, program.AL.currentCtx?.audioCtx);
  runFrames(game);
  Object.assign(window, { cataclysm: { probe: program.probe } });
}

play().catch(showFailure);
