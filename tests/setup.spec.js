// scripts/setup takes only tools that are new enough.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

/** Whether a check passes when its program reports this version. */
function accepts(check, program, report) {
  const tools = mkdtempSync(join(tmpdir(), "zapwise-"));
  mkdirSync(join(tools, "cargo/bin"), { recursive: true });
  writeFileSync(join(tools, "cargo/bin", program), `#!/bin/sh\necho '${report}'\n`, { mode: 0o755 });
  const script = `source scripts/lib/toolchain.sh; source scripts/lib/versions.sh; ${check}`;
  const { status } = spawnSync("bash", ["-c", script], { env: { ...process.env, ZAPWISE_TOOLS: tools } });
  rmSync(tools, { recursive: true });
  return status === 0;
}

for (const [check, program, old, enough] of [
  ["has_rust", "rustc", "rustc 1.94.1 (e408947bf 2026-03-25)", "rustc 1.100.0 (0123abcde 2026-11-12)"],
  ["has_node", "node", "v20.9.0", "v20.11.0"],
  ["has_trunk", "trunk", "trunk 0.20.3", "trunk 0.21.14"],
  ["has_wasm_opt", "wasm-opt", "wasm-opt version 108", "wasm-opt version 121 (version_121)"],
]) {
  test(`setup refuses ${old}`, () => {
    expect([accepts(check, program, old), accepts(check, program, enough)]).toEqual([false, true]);
  });
}
