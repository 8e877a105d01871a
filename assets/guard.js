// Runs inline, before anything is drawn or fetched. The styles in
// style/shell.css act on the two attributes that it sets.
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
  addEventListener("click", ({ target }) => target instanceof Element && target.matches(".reload") && location.reload());
}
