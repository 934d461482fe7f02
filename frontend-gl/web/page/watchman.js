// Shows the notice that index.html comes with if the other scripts never run: when one of them
// fails to arrive, or the browser is too old to read it. So this is no module.

addEventListener(
  "error",
  function (/** @type {Event} */ event) {
    const concernsScript = event instanceof ErrorEvent || event.target instanceof HTMLScriptElement;
    if (concernsScript && document.body.dataset.state === "loading") {
      document.body.dataset.state = "stopped";
    }
  },
  true,
);
