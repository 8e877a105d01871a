import { defineConfig } from "@playwright/test";
import { shellOptions } from "./scripts/lib/chromium.js";
import { defaultPort } from "./scripts/lib/static-server.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  // Generous, so that a busy machine fails nothing. Speed is for scripts/bench.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${defaultPort}/`,
    launchOptions: shellOptions,
    // The offline and update tests turn the service worker back on.
    serviceWorkers: "block",
  },
  webServer: { command: "node scripts/serve-dist.js", port: defaultPort },
});
