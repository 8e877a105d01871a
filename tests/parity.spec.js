// The site's wasm against the native library, byte for byte: every sentence, table and chance.
import { execFileSync } from "node:child_process";
import { expect, open, test } from "./support/site.js";

const base64 = (bytes) => Buffer.from(bytes).toString("base64");

/** Runs in the page: does the jobs in a worker of the site's own. Both are in base 64. */
async function perform(jobs) {
  const script = globalThis.zapwiseScript;
  const worker = new Worker(script, { type: "module" });
  worker.postMessage(await WebAssembly.compileStreaming(fetch(new URL("zapwise_bg.wasm", script))));
  const replies = [];
  for (const job of jobs) {
    worker.postMessage(Uint8Array.from(atob(job), (letter) => letter.charCodeAt(0)));
    const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    // The last byte is about the worker itself.
    replies.push(btoa(Array.from(data.subarray(0, -1), (byte) => String.fromCharCode(byte)).join("")));
  }
  return replies;
}

test("every tool gives the native answer and the native rolls", async ({ page }) => {
  // Cargo may have to build the library first.
  test.slow();
  const command = ["run", "--quiet", "--locked", "--example", "replies"];
  const lines = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: Infinity }).trim().split("\n");
  const cases = lines.map((line) => JSON.parse(line));
  expect(cases.length).toBeGreaterThan(1000);

  await open(page, "");
  const replies = await page.evaluate(perform, cases.map(({ job }) => base64(job)));
  const differing = cases.filter(({ reply }, at) => base64(reply) !== replies[at]);
  expect(differing.map(({ name }) => name)).toEqual([]);
});
