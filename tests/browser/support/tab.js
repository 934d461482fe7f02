import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */
/** @import { Point, Probe, Widget } from "../../../frontend-gl/web/page/types.js" */

/** Only a test that fails waits so long. */
export const PATIENCE_MS = 120_000;
const QUIET_TICKS = 60;

/** The game in one tab, worked as a player would and read through its probe. */
export class Tab {
  #errors;

  /**
   * @param {Page} page
   * @param {string} address The site's.
   * @param {string[]} errors It adds the console's, and WebGL's, which are only warnings there.
   */
  constructor(page, address, errors) {
    this.page = page;
    this.address = address;
    this.#errors = errors;
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error" || /INVALID_|GL_ERROR/.test(message.text())) {
        errors.push(message.text());
      }
    });
  }

  /** @returns {string} Those so far, which then no longer fail the test. */
  takeErrors() {
    return this.#errors.splice(0).join("\n");
  }

  /**
   * Returns once the game plays, or has said why it cannot.
   * @param {string} [query]
   */
  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.untilLoaded();
  }

  async reload() {
    await this.page.reload();
    await this.untilLoaded();
  }

  async untilLoaded() {
    await this.page.waitForSelector("body:not([data-state=loading])", { state: "attached" });
  }

  /** @returns {Promise<string>} What the page shows in the game's place. */
  stopNotice() {
    return this.page.locator("[data-state=stopped] #notice").innerText();
  }

  /** @returns {Promise<Probe>} After the next frame. */
  async probe() {
    const answer = await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const isPlaying = document.body.dataset.state === "playing";
      return isPlaying ? Reflect.get(window, "cataclysm").probe() : document.body.innerText;
    });
    assert.equal(typeof answer, "object", `the game has stopped: ${answer}`);
    return answer;
  }

  /**
   * @param {(probe: Probe) => unknown} holds
   * @param {(probe: Probe) => Promise<unknown>} [meanwhile] Done each time that it does not yet.
   * @returns {Promise<Probe>}
   */
  async until(holds, meanwhile) {
    const deadline = Date.now() + PATIENCE_MS;
    let probe = await this.probe();
    while (!holds(probe)) {
      assert.ok(Date.now() < deadline, `never came true: ${holds}\n${JSON.stringify(probe)}`);
      await meanwhile?.(probe);
      probe = await this.probe();
    }
    return probe;
  }

  /**
   * @param {string} screen
   * @returns {Promise<Probe>}
   */
  untilScreen(screen) {
    return this.until((probe) => probe.screen === screen);
  }

  /**
   * As `until`, but resumes if a stall of the machine has paused the game.
   * @param {(probe: Probe) => unknown} holds
   * @param {(probe: Probe) => Promise<unknown>} [meanwhile]
   * @param {() => Promise<unknown>} [resume] It also holds again what the pause has released.
   * @returns {Promise<Probe>}
   */
  playUntil(holds, meanwhile, resume = () => this.press("Resume")) {
    return this.until(holds, async (probe) => {
      await (probe.screen === "paused" ? resume() : meanwhile?.(probe));
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<Widget>}
   */
  async widget(name) {
    const found = widgetOf(await this.until((probe) => widgetOf(probe, name)), name);
    assert.ok(found);
    return found;
  }

  /**
   * Clicks it, or taps it on a touch screen.
   * @param {string} name
   */
  async press(name) {
    await this.pressAt(centreOf(await this.widget(name)));
  }

  /** @param {Point} place */
  async pressAt({ x, y }) {
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.click(x, y);
    }
  }

  /**
   * The game ignores a press that comes too soon after another, so this tries until it has worked.
   * @param {string} name
   * @param {(probe: Probe) => unknown} hasWorked
   * @returns {Promise<Probe>}
   */
  pressUntil(name, hasWorked) {
    return this.until(hasWorked, async (probe) => {
      const widget = widgetOf(probe, name) ?? widgetOf(probe, "Resume");
      if (widget) {
        await this.pressAt(centreOf(widget));
        await this.#holdStill(hasWorked);
      }
    });
  }

  /**
   * The work panel listens only once it has been left alone for a while of the game's time.
   * @param {(probe: Probe) => unknown} hasWorked
   */
  async #holdStill(hasWorked) {
    const { tick } = await this.probe();
    let previous = tick;
    await this.until((probe) => {
      const standsStill = probe.tick === previous;
      previous = probe.tick;
      return hasWorked(probe) || standsStill || probe.tick > tick + QUIET_TICKS;
    });
  }

  /** @returns {Promise<Probe>} Once one more of the day's actions is spent. */
  async work() {
    const { actions } = await this.probe();
    return this.pressUntil("Research spell", (probe) => probe.actions < actions);
  }

  /**
   * @param {string} name
   * @param {string} screen The one that it leads to.
   * @returns {Promise<Probe>}
   */
  go(name, screen) {
    return this.pressUntil(name, (probe) => probe.screen === screen);
  }

  /** @returns {Promise<Probe>} */
  pause() {
    return this.until(
      (probe) => probe.screen === "paused",
      () => this.page.keyboard.press("Escape"),
    );
  }

  /**
   * A headless tab is never hidden, so this tells the page what a browser would.
   * @param {boolean} hidden
   */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/**
 * @param {Probe} probe
 * @param {string} name
 * @returns {Widget | undefined}
 */
export function widgetOf(probe, name) {
  return probe.widgets.find((widget) => widget.name === name);
}

/**
 * @param {Widget} widget
 * @returns {Point}
 */
export function centreOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}
