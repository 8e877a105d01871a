// The names that join the wasm to its script end in hashes, which do not compress.
import { readSections, sized, writeSections } from "./binary.js";

const [IMPORT_SECTION, EXPORT_SECTION] = [2, 7];
const HASHED = /(?:__wbg_|__wbindgen_generic_|wasm_bindgen_)\w*?[0-9a-f]{16}\w*/;

/**
 * Swaps each such name for a serial number, on both sides.
 * @param {Buffer} wasm
 * @param {string} script
 */
export function shortenBindings(wasm, script) {
  const names = [...new Set(script.match(new RegExp(HASHED, "g")))];
  const short = (/** @type {string} */ name) => `_${names.indexOf(name).toString(36)}`;
  // In wasm, a name follows its length.
  const spelt = (/** @type {string} */ name) => sized(Buffer.from(name)).toString("latin1");
  const sections = readSections(wasm).map(({ id, content }) => {
    if (id !== IMPORT_SECTION && id !== EXPORT_SECTION) return { id, content };
    const text = names.reduce((text, name) => text.replace(spelt(name), spelt(short(name))), content.toString("latin1"));
    return { id, content: Buffer.from(text, "latin1") };
  });
  return { wasm: writeSections(sections), script: script.replace(new RegExp(HASHED, "g"), short) };
}
