// Puts the release's wasm back together from the parts that scripts/lib/wasm/split.js makes.
//
// Each part is a wasm file whose custom sections are named streams of bytes. The code is
// a stream of forms, each a few bytes to write and a few numbers to take from other streams.

/** The files of a release, and the streams in each. Streams that are alike compress best together. */
export const PARTS = {
  "tables.wasm": ["head", "tail"],
  "forms.wasm": ["dictionary", "forms", "local", "label", "other"],
  "numbers.wasm": ["constant", "length", "field", "offset", "slot", "wide", "address", "function"],
};
export const STREAMS = Object.values(PARTS).flat();

// A step of a form is a byte to write, one of these, or `NUMBER` plus the index of a stream.
/** Takes one byte of a float. */
export const BYTE = 256;
/** Takes the local that holds this function's stack frame. */
export const NEW_FRAME = 257;
/** Writes that local again. */
export const FRAME = 258;
/** Ends a function, and puts its size before it. */
export const END = 259;
export const NUMBER = 260;

/**
 * @param {(part: string) => Promise<BufferSource>} read
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function rejoin(read) {
  const parts = Object.entries(PARTS).map(async ([part, names]) => {
    const module = await WebAssembly.compile(await read(part));
    return names.map((name) => new Uint8Array(WebAssembly.Module.customSections(module, name)[0]));
  });
  const streams = (await Promise.all(parts)).flat();
  const [head, tail, dictionary, forms] = streams;
  /** @type {{size: number, steps: number[][]}} */
  const { size, steps } = JSON.parse(new TextDecoder().decode(dictionary));
  const wasm = new Uint8Array(size);
  wasm.set(head);
  wasm.set(tail, writeCode(wasm, head.length, forms, steps, streams));
  return wasm;
}

/**
 * @param {Uint8Array} wasm
 * @param {number} end Where the code starts; then, how far it is written.
 * @param {Uint8Array} forms
 * @param {number[][]} stepsOf
 * @param {Uint8Array[]} streams
 */
function writeCode(wasm, end, forms, stepsOf, streams) {
  const taken = new Int32Array(streams.length);
  const [wide, other] = [STREAMS.indexOf("wide"), STREAMS.indexOf("other")];
  let [start, frame] = [end, 0];
  // Indexed loops: this runs once, before the engine can optimise an iterator away.
  for (let form = 0; form < forms.length; form++) {
    const steps = stepsOf[forms[form]];
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at];
      if (step < BYTE) {
        wasm[end++] = step;
      } else if (step >= NUMBER) {
        const stream = step - NUMBER;
        while ((wasm[end++] = streams[stream][taken[stream]++]) > 127);
      } else if (step === FRAME) {
        wasm[end++] = frame;
      } else if (step === NEW_FRAME) {
        wasm[end++] = frame = streams[other][taken[other]++];
      } else if (step === BYTE) {
        wasm[end++] = streams[wide][taken[wide]++];
      } else {
        const size = leb(end - start);
        wasm.copyWithin(start + size.length, start, end).set(size, start);
        start = end += size.length;
      }
    }
  }
  return end;
}

/**
 * A number as wasm writes it: seven bits a byte, lowest first.
 * @param {number} number
 * @returns {number[]}
 */
export function leb(number) {
  return number < 128 ? [number] : [(number & 127) | 128, ...leb(number >> 7)];
}
