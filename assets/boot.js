// Starts the app. The same script starts a worker, which is sent the page's
// compiled module as its first message (see `browser::spawn_worker`).
import init, { initSync } from "./zapwise.js";

if (globalThis.document) {
  Object.assign(globalThis, { zapwiseScript: import.meta.url });
  init().then(() => document.documentElement.toggleAttribute("data-ready", true));
} else {
  addEventListener(
    "message",
    (event) => {
      event.stopImmediatePropagation();
      initSync({ module: event.data });
    },
    { once: true },
  );
}
