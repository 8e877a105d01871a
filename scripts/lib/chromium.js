// Finds the browser for tests and benchmarks. Run as a script, it prints the
// path, or fails if there is none.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram } from "./programs.js";

/** $CHROMIUM, else the first Chromium on PATH, else Playwright's own. */
export const executablePath =
  process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]) ?? chromium.executablePath();

export const launchOptions = { executablePath, args: ["--disable-gpu", "--disable-quic"] };

/** The same engine without a browser round it, if that is installed. It opens a test's window sooner. */
export const shellOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM ?? findProgram(["chromium-headless-shell"]) ?? executablePath,
};

if (process.argv[1] === import.meta.filename) {
  console.log(executablePath);
  process.exitCode = existsSync(executablePath) ? 0 : 1;
}
