import { showFailure } from "./curtain.js";

/** @import { Program, Report, Start } from "./types.js" */

/** The running program. Once it has failed or been stopped, nothing reaches it any more. */
export class Game {
  #program;
  #listening = new AbortController();

  /**
   * @param {Program} program
   * @param {Start} start
   */
  constructor(program, start) {
    this.#program = program;
    program.start(start);
  }

  /** Aborts when the game stops. */
  get signal() {
    return this.#listening.signal;
  }

  /**
   * Listens to the window until the game stops.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   */
  on(type, listener) {
    addEventListener(type, listener, { signal: this.signal, passive: false });
  }

  /**
   * @param {Report} report
   * @param {number} time
   */
  report(report, time = performance.now()) {
    this.#call((program) => program.report(time, report));
  }

  frame() {
    this.#call((program) => program.frame(performance.now()));
  }

  /** Pauses and saves, as the player may never come back. */
  interrupt() {
    this.report({ type: "focusLost" });
    this.#call((program) => program.store());
  }

  /**
   * Shows a notice in the game.
   * @param {string} headline
   * @param {string} cause
   * @param {string} remedy
   */
  tell(headline, cause, remedy) {
    this.#call((program) => program.tell(headline, cause, remedy));
  }

  /** @param {boolean} on */
  setFullScreen(on) {
    this.#call((program) => program.setFullScreen(on));
  }

  /** @param {unknown} reason */
  stop(reason) {
    if (!this.signal.aborted) {
      this.#listening.abort();
      showFailure(reason);
    }
  }

  /** @param {(program: Program) => void} call */
  #call(call) {
    try {
      if (!this.signal.aborted) {
        call(this.#program);
      }
    } catch (error) {
      this.stop(error);
    }
  }
}
