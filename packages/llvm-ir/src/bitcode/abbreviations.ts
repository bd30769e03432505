// How the records of a block are packed.
import { type BitCursor, WINDOW_BITS } from "./bits.js";
import { BITCODE_LIMITS } from "../limits.js";

const Encoding = { fixed: 1, vbr: 2, array: 3, char6: 4, blob: 5 } as const;

/** One shape serves every encoding, so that the loop over operands does not choose between them. */
export interface Field {
  /** Of the number, or of each of its chunks. A literal has 0. */
  readonly width: number;
  /** The bit of a chunk that says that another follows, and 0 if the number is not in chunks. */
  readonly more: number;
  /** Added to what is read. */
  readonly literal: number;
  readonly isChar6: boolean;
  /** Whether it is a plain number whose first chunk lies in one window. */
  readonly isShort: boolean;
}

export interface Abbreviation {
  readonly code: Field;
  readonly operands: readonly Field[];
  /** Of the array that follows the operands, if one does: its one field. */
  readonly element: readonly [Field] | undefined;
  readonly hasBlob: boolean;
}

function field(width: number, more = 0, literal = 0, isChar6 = false): Field {
  return { width, more, literal, isChar6, isShort: width <= WINDOW_BITS && literal < 2 ** WINDOW_BITS && !isChar6 };
}

function chunks(width: number): Field {
  return field(width, 1 << (width - 1));
}

/** A record without an abbreviation reads as if it had this one. */
export const UNABBREVIATED: Abbreviation = { code: chunks(6), operands: [], element: [chunks(6)], hasBlob: false };

function readField(cursor: BitCursor): Field | "array" | "blob" {
  if (cursor.fixed(1)) return field(0, 0, cursor.vbr(8));
  const encoding = cursor.fixed(3);
  if (encoding === Encoding.array) return "array";
  if (encoding === Encoding.blob) return "blob";
  if (encoding === Encoding.char6) return field(6, 0, 0, true);
  if (encoding !== Encoding.fixed && encoding !== Encoding.vbr)
    throw cursor.error(`has the unknown encoding ${encoding}`);
  const width = cursor.vbr(5);
  if (width > 32 || (encoding === Encoding.vbr && width === 1)) throw cursor.error(`has a field of ${width} bits`);
  return encoding === Encoding.vbr && width > 0 ? chunks(width) : field(width);
}

export function readAbbreviation(cursor: BitCursor): Abbreviation {
  const count = cursor.vbr(5);
  const limit = BITCODE_LIMITS.abbreviationFields;
  if (count === 0 || count > limit) throw cursor.error(`has an abbreviation of ${count} fields, not 1 to ${limit}`);
  const written = Array.from({ length: count }, () => readField(cursor));
  const hasArray = written.at(-2) === "array";
  const hasBlob = written.at(-1) === "blob";
  const fields = written.filter((entry) => typeof entry === "object");
  const isWellPlaced = fields.length === count - Number(hasArray || hasBlob);
  const element = hasArray ? fields.pop() : undefined;
  const code = fields.shift();
  if (!code || !isWellPlaced) throw cursor.error("has an abbreviation with a misplaced array or blob");
  return { code, operands: fields, element: element && [element], hasBlob };
}
