// Runs inline, before anything is drawn or fetched. The styles in
// style/notices.css act on the attributes that it sets.
{
  const root = document.documentElement;

  // The prerendered page knows nothing of the inputs in this address.
  root.toggleAttribute("data-asked", location.search !== "");

  /** @param {unknown} cause */
  const noteFailure = (cause) => {
    const ours = cause instanceof HTMLScriptElement && cause.type === "module";
    if (ours || cause instanceof WebAssembly.RuntimeError) root.toggleAttribute("data-failed", true);
  };
  root.toggleAttribute("data-failed", !globalThis.WebAssembly);
  addEventListener("error", (event) => noteFailure(event.error ?? event.target), true);
  addEventListener("unhandledrejection", (event) => noteFailure(event.reason));

  // A reload would take a broken file from the HTTP cache again.
  const retry = async () => {
    const loader = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src;
    const download = async (/** @type {string} */ name) => (await fetch(new URL(name, loader), { cache: "reload" })).blob();
    await Promise.allSettled(["boot.js", "zapwise_bg.wasm"].map(download));
    location.reload();
  };
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".retry")) retry();
    if (target instanceof Element && target.matches(".reload")) location.reload();
  });
}
