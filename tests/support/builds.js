// Other builds of the site, made from Trunk's output without compiling it again.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deepLinks } from "./links.js";

const trunkOutput = process.env.TRUNK_OUTPUT ?? "target/site";

/** A build that has only the home pages and those of `deepLinks`. An `altered` one has another id. */
export function assemble({ base = "/", origin = "", altered = false }) {
  const scratch = mkdtempSync(join(tmpdir(), "zapwise-"));
  const source = join(scratch, "trunk");
  const root = join(scratch, "site");
  cpSync(trunkOutput, source, { recursive: true });
  // An empty custom section, named B.
  if (altered) appendFileSync(join(source, "zapwise_bg.wasm"), Buffer.from([0, 2, 1, "B".charCodeAt(0)]));
  const pages = deepLinks.map((link) => link.split("?")[0]);
  execFileSync("node", ["scripts/assemble.js", source, root, base, ...pages], { env: { ...process.env, ORIGIN: origin } });
  return { root, remove: () => rmSync(scratch, { recursive: true }) };
}
