// Starts the app. The same script starts a worker, which is sent the page's
// compiled module as its first message (see src/worker/client.rs).
import init, { initSync } from "./zapwise.js";

if (globalThis.document) {
  Object.assign(globalThis, { zapwiseScript: import.meta.url });
  painted()
    .then(() => init())
    .then(keepForOffline, (error) => reportError(new WebAssembly.RuntimeError(error)));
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

/** Lets a page that can be read as it stands be drawn before the wasm is fetched. */
function painted() {
  return new Promise((resolve) => {
    const readable = !location.search && document.querySelector("#answer[data-link], .hero");
    if (!readable) return resolve(undefined);
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    // A tab in the background is not drawn.
    setTimeout(resolve, 300);
  });
}

function keepForOffline() {
  const root = document.documentElement;
  // Only a release has a service worker.
  const { build } = root.dataset;
  const { serviceWorker } = navigator;
  if (!build || !serviceWorker) return;

  // The service worker answers with its own build, and whether all of that is cached.
  const report = () => serviceWorker.controller?.postMessage(build);
  serviceWorker.oncontrollerchange = report;
  serviceWorker.onmessage = ({ data }) => {
    root.toggleAttribute("data-offline", data.cached);
    root.toggleAttribute("data-updated", data.build !== build);
  };
  const refresh = () => {
    if (document.hidden) return;
    report();
    serviceWorker
      .register("service-worker.js")
      .then((registration) => registration.update())
      // Offline, or not allowed here: the page works as it is.
      .catch(() => {});
  };
  // A tab may stay open for a whole game.
  document.addEventListener("visibilitychange", refresh);
  refresh();
}
