// Splits a wasm module into the parts that assets/rejoin.js puts back together.
//
// Wasm mixes opcodes, locals, offsets and addresses byte by byte, which hides their
// patterns from brotli and gzip. Sorted into streams, the code is a fifth smaller on the wire.
import { PARTS, rejoin, STREAMS } from "../../../assets/rejoin.js";
import { Reader, readSections, sized, writeSections } from "./binary.js";
import { readFunction } from "./instructions.js";

/** @typedef {import("./instructions.js").Instruction} Instruction */

const [CUSTOM_SECTION, CODE_SECTION] = [0, 10];
/** A form is named by one byte. */
const FORM_LIMIT = 256;
/** The streams whose commonest numbers are worth forms of their own. */
const INLINED = ["constant", "function", "other"];

/**
 * The parts by file name. It fails unless they rejoin to the very same bytes.
 * @param {Buffer} wasm
 */
export async function split(wasm) {
  const streams = streamsOf(wasm);
  const section = (/** @type {string} */ name) => ({
    id: CUSTOM_SECTION,
    content: Buffer.concat([sized(Buffer.from(name)), ...streams[name]]),
  });
  const parts = Object.fromEntries(Object.entries(PARTS).map(([part, names]) => [part, writeSections(names.map(section))]));
  if (!wasm.equals(await rejoin(async (part) => parts[part]))) throw new Error("the wasm's parts do not rejoin");
  return parts;
}

/**
 * @param {Buffer} wasm
 * @returns {Record<string, Buffer[]>}
 */
function streamsOf(wasm) {
  const [{ content }] = readSections(wasm).filter(({ id }) => id === CODE_SECTION);
  const reader = new Reader(content);
  const count = reader.number();
  const codeAt = content.byteOffset - wasm.byteOffset;
  const [head, tail] = [wasm.subarray(0, codeAt + reader.at), wasm.subarray(codeAt + content.length)];
  const code = withCommonNumbersInline(Array.from({ length: count }, () => readFunction(reader.take(reader.number()))).flat());

  const forms = commonestFirst(code.map(({ steps }) => JSON.stringify(steps)));
  const symbols = new Map(forms.map((form, symbol) => [form, symbol]));
  /** @type {Record<string, Buffer[]>} */
  const streams = Object.fromEntries(STREAMS.map((name) => [name, []]));
  for (const { stream, bytes } of code.flatMap(({ operands }) => operands)) streams[stream].push(bytes);
  return {
    ...streams,
    head: [head],
    tail: [tail],
    dictionary: [Buffer.from(JSON.stringify({ size: wasm.length, steps: forms.map((form) => JSON.parse(form)) }))],
    forms: [Buffer.from(code.map(({ steps }) => symbols.get(JSON.stringify(steps)) ?? 0))],
  };
}

/**
 * Gives the forms that are to spare to whole instructions, such as `i32.const 1`.
 * @param {Instruction[]} code
 */
function withCommonNumbersInline(code) {
  const spare = FORM_LIMIT - new Set(code.map(({ steps }) => String(steps))).size;
  const whole = code.map(({ steps, operands }) =>
    steps.length === 2 && operands.length === 1 && INLINED.includes(operands[0]?.stream) ? [steps[0], ...operands[0].bytes] : [],
  );
  const common = new Set(commonestFirst(whole.map(String).filter(Boolean)).slice(0, spare));
  return code.map((instruction, at) => (common.has(String(whole[at])) ? { steps: whole[at], operands: [] } : instruction));
}

/** @param {string[]} items */
function commonestFirst(items) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}
