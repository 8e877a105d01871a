// Reads a function's body as instructions whose numbers are sorted by what they mean.
import { BYTE, END, FRAME, NEW_FRAME, NUMBER, STREAMS } from "../../../assets/rejoin.js";
import { Reader, valueOf } from "./binary.js";

/**
 * Its steps, as assets/rejoin.js runs them, and the bytes that those take from streams.
 * @typedef {{steps: number[], operands: {stream: string, bytes: Buffer}[]}} Instruction
 */

const [BR_TABLE, LOCAL_GET, LOCAL_TEE, GLOBAL_GET] = [0x0e, 0x20, 0x22, 0x23];
const [FIRST_LOAD, FIRST_STORE, LAST_STORE] = [0x28, 0x36, 0x3e];
const [I32_CONST, F32_CONST, F64_CONST, I32_ADD, I32_SUB, EXTENDED] = [0x41, 0x43, 0x44, 0x6a, 0x6b, 0xfc];

/** The opcodes that are followed by one number, by its stream. */
const ONE_NUMBER = {
  local: [LOCAL_GET, 0x21, LOCAL_TEE],
  label: [0x0c, 0x0d],
  function: [0x10],
  wide: [0x42],
  other: [0x02, 0x03, 0x04, GLOBAL_GET, 0x24, 0x25, 0x26, 0x3f, 0x40, 0xd0, 0xd2],
};
/** `call_indirect` and a typed `select`. */
const TWO_NUMBERS = [0x11, 0x1c];
/** How many indices follow each of the extended opcodes. */
const EXTENDED_INDICES = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/**
 * @param {number[]} bytes What is written as it stands.
 * @param {string} [stream] Where the numbers that follow go.
 * @param {Buffer[]} numbers
 * @returns {Instruction}
 */
function instruction(bytes, stream = "", ...numbers) {
  const steps = [...bytes, ...numbers.map(() => NUMBER + STREAMS.indexOf(stream))];
  return { steps, operands: numbers.map((bytes) => ({ stream, bytes })) };
}

/** @param {Buffer} body */
export function readFunction(body) {
  const reader = new Reader(body);
  const groups = reader.leb();
  const read = [instruction([], "other", groups)];
  for (let group = 0; group < valueOf(groups); group++) read.push(instruction([], "other", reader.leb(), reader.leb()));
  const frame = readPrologue(reader, read);
  while (!reader.done) readInstruction(reader, frame, read);
  return [...read, instruction([END])];
}

/**
 * Reads the usual making of a stack frame, if it is there, and gives the local that holds it.
 * A fifth of all instructions read that local, but its number differs between functions.
 * @param {Reader} reader
 * @param {Instruction[]} read
 */
function readPrologue(reader, read) {
  const start = reader.at;
  const [opening, size, closing, local] = [reader.take(3), reader.leb(), reader.take(2), reader.take(1)];
  if (opening[0] !== GLOBAL_GET || opening[2] !== I32_CONST || !closing.equals(Buffer.of(I32_SUB, LOCAL_TEE))) {
    reader.at = start;
    return undefined;
  }
  const { steps, operands } = instruction([...opening], "slot", size);
  read.push({ steps: [...steps, ...closing, NEW_FRAME], operands: [...operands, { stream: "other", bytes: local }] });
  return local[0];
}

/**
 * @param {Reader} reader
 * @param {number | undefined} frame
 * @param {Instruction[]} read
 */
function readInstruction(reader, frame, read) {
  const [opcode] = reader.take(1);
  const last = read[read.length - 1];
  const afterFrame = last.steps.at(-1) === FRAME;
  const [stream] = Object.entries(ONE_NUMBER).find(([, opcodes]) => opcodes.includes(opcode)) ?? [];
  if (opcode === LOCAL_GET && reader.bytes[reader.at] === frame) {
    reader.at++;
    read.push(instruction([opcode, FRAME]));
  } else if (stream) {
    read.push(instruction([opcode], stream, reader.leb()));
  } else if (opcode >= FIRST_LOAD && opcode <= LAST_STORE) {
    const stream = afterFrame || opcode >= FIRST_STORE ? "offset" : "field";
    read.push(instruction([opcode, ...reader.leb()], stream, reader.leb()));
  } else if (opcode === I32_CONST) {
    const number = reader.leb();
    if (reader.bytes[reader.at] === I32_ADD) {
      const { steps, operands } = instruction([opcode], afterFrame ? "slot" : "field", number);
      const before = afterFrame ? read.splice(-1)[0].steps : [];
      read.push({ steps: [...before, ...steps, ...reader.take(1)], operands });
    } else {
      const small = last.operands[0]?.stream === "address" ? "length" : "constant";
      read.push(instruction([opcode], number.length === 3 ? "address" : small, number));
    }
  } else if (opcode === F32_CONST || opcode === F64_CONST) {
    const bytes = reader.take(opcode === F32_CONST ? 4 : 8);
    read.push({ steps: [opcode, ...Array(bytes.length).fill(BYTE)], operands: [{ stream: "wide", bytes }] });
  } else if (opcode === BR_TABLE) {
    const count = reader.leb();
    read.push(instruction([opcode], "label", count));
    for (let label = 0; label <= valueOf(count); label++) read.push(instruction([], "label", reader.leb()));
  } else if (TWO_NUMBERS.includes(opcode)) {
    read.push(instruction([opcode], "other", reader.leb(), reader.leb()));
  } else if (opcode === EXTENDED) {
    const [extended] = reader.take(1);
    read.push(instruction([opcode, extended, ...reader.take(EXTENDED_INDICES[extended])]));
  } else {
    read.push(instruction([opcode]));
  }
}
