// Whatever keeps the game from playing is said in plain words.

import assert from "node:assert/strict";

import { browserTest, DESKTOP } from "./support/browser.js";

browserTest("without WebGL2", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await tab.open();
  assert.match(await tab.stopNotice(), /needs WebGL2/);
});

browserTest("without WebAssembly", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await tab.open();
  assert.match(await tab.stopNotice(), /needs WebAssembly/);
});

browserTest("a file that the server lacks", DESKTOP, async (tab) => {
  await tab.page.route("**/demon.avif*", (route) => route.fulfill({ status: 404 }));
  await tab.open();
  assert.match(await tab.stopNotice(), /could not be downloaded[^]*demon\.avif: .* 404/);
  assert.match(tab.takeErrors(), /404/);
});

browserTest("a file that is cut short", DESKTOP, async (tab) => {
  await tab.page.route("**/cataclysm.wasm*", (route) => route.fulfill({ body: "\0asm" }));
  await tab.open();
  assert.match(await tab.stopNotice(), /cataclysm\.wasm: expected \d+ bytes, but got 4/);
});

browserTest("a script that does not arrive", DESKTOP, async (tab) => {
  await tab.page.route("**/keyboard.js", (route) => route.abort());
  await tab.open();
  assert.match(await tab.stopNotice(), /could not be loaded/);
  assert.match(tab.takeErrors(), /ERR_FAILED/);
});

browserTest("an error inside the program", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => {
    WebGL2RenderingContext.prototype.getShaderParameter = () => false;
  });
  await tab.open();
  assert.match(await tab.stopNotice(), /has stopped[^]*the graphics driver refused a shader/);
  assert.match(tab.takeErrors(), /refused a shader/);
});

browserTest("a context that is lost, after which the run goes on", DESKTOP, async (tab) => {
  await tab.open("?seed=3");
  const { actions } = await tab.work();
  await tab.page.$eval("canvas", (canvas) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  assert.match(await tab.stopNotice(), /taken the graphics away/);

  await tab.page.getByRole("button", { name: "Reload" }).click();
  await tab.page.waitForSelector("[data-state=playing]", { state: "attached" });
  assert.equal((await tab.probe()).actions, actions);
});
