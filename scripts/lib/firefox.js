// Finds Firefox for its tests. Run as a script, it prints the path, or fails if
// there is none.
import { findProgram } from "./programs.js";

/** $FIREFOX, else the first Firefox on PATH. */
export const executablePath = process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"]);

if (process.argv[1] === import.meta.filename) {
  console.log(executablePath);
  process.exitCode = executablePath ? 0 : 1;
}
