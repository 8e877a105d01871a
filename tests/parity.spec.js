// The site's wasm against the native library, byte for byte: every sentence, table and chance.
import { execFileSync } from "node:child_process";
import { expect, open, test } from "./support/site.js";

// The variants' numbers in src/worker.rs.
const [ANSWER, ROLL, FULL] = [0, 1, 2];
const [ANSWERED, ROLLED] = [0, 2];

const word = (number) => Buffer.from(BigUint64Array.of(BigInt(number)).buffer);
const job = (task, argument, link) => Buffer.concat([word(task), word(argument), word(Buffer.byteLength(link)), Buffer.from(link)]);
const reply = (variant, bytes) => Buffer.concat([word(variant), Buffer.from(bytes)]);

/** Runs in the page: does the jobs in a worker of the site's own. Both are in base 64. */
async function perform(jobs) {
  const script = globalThis.zapwiseScript;
  const worker = new Worker(script, { type: "module" });
  worker.postMessage(globalThis.compiled);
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
  const command = ["run", "--quiet", "--locked", "--package", "zapwise-mechanics", "--example", "replies"];
  const lines = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: Infinity }).trim().split("\n");
  const cases = lines.map((line) => JSON.parse(line)).flatMap(({ link, answer, rolls }) => [
    { name: link, job: job(ANSWER, FULL, link), native: reply(ANSWERED, answer) },
    ...rolls.map(([seed, roll]) => ({ name: `${link}, seed ${seed}`, job: job(ROLL, seed, link), native: reply(ROLLED, roll) })),
  ]);
  expect(cases.length).toBeGreaterThan(1000);

  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (bytes, imports) => {
      const made = await instantiate(bytes, imports);
      globalThis.compiled = made.module;
      return made;
    };
  });
  await open(page, "");
  const replies = await page.evaluate(perform, cases.map(({ job }) => job.toString("base64")));
  const differing = cases.filter(({ native }, at) => native.toString("base64") !== replies[at]);
  expect(differing.map(({ name }) => name)).toEqual([]);
});
