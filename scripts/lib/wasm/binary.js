// As much of wasm's binary format as splitting a module needs.
import { leb } from "../../../assets/rejoin.js";

/** @typedef {{id: number, content: Buffer}} Section */

const MAGIC = Buffer.from("\0asm\x01\0\0\0");

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  /** @param {number} count */
  take(count) {
    return this.bytes.subarray(this.at, (this.at += count));
  }

  /** The bytes of one number. */
  leb() {
    return this.take(this.bytes.subarray(this.at).findIndex((byte) => byte < 128) + 1);
  }

  number() {
    return valueOf(this.leb());
  }
}

/** @param {Buffer} bytes */
export function valueOf(bytes) {
  return bytes.reduceRight((value, byte) => value * 128 + (byte & 127), 0);
}

/** Bytes with their count before them. @param {Uint8Array} bytes */
export function sized(bytes) {
  return Buffer.concat([Buffer.from(leb(bytes.length)), bytes]);
}

/** @param {Buffer} wasm */
export function readSections(wasm) {
  const reader = new Reader(wasm.subarray(MAGIC.length));
  /** @type {Section[]} */
  const sections = [];
  while (!reader.done) sections.push({ id: reader.number(), content: reader.take(reader.number()) });
  return sections;
}

/** @param {Section[]} sections */
export function writeSections(sections) {
  return Buffer.concat([MAGIC, ...sections.flatMap(({ id, content }) => [Buffer.of(id), sized(content)])]);
}
