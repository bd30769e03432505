// The System V convention for x86-64, with the types that clang picks for each eightbyte.
import { alignUp } from "@gpu/binary";
import { type IrType, layoutOf, pointerTo, type RecordType } from "../../ir/types.js";
import { membersOf } from "./members.js";
import { type Convention, type Leaf, leavesOf, type MachineType, type Slot, WORD, WORD_BYTES } from "./passing.js";

const REGISTERS = { integer: 6, sse: 8 };
const HALF: IrType = { kind: "float", format: "half" };
const DOUBLE: IrType = { kind: "float", format: "double" };

interface Eightbyte {
  readonly word: number;
  readonly type: MachineType;
}

interface Placed {
  readonly slots: Slot[];
  readonly onStack: boolean;
}

function extension(type: IrType): "signext" | "zeroext" | undefined {
  if (type.kind === "bool") return "zeroext";
  if (type.kind !== "int" || type.bits >= 32) return undefined;
  return type.signed ? "signext" : "zeroext";
}

function sizeOf(type: MachineType): number {
  if (type.kind === "bits") return type.bits / 8;
  return type.kind === "vector" ? type.length * sizeOf(type.element) : layoutOf(type).size;
}

function isSse(type: MachineType): boolean {
  return type.kind === "float" || type.kind === "vector";
}

/** As clang looks for it, which takes an array to go on through any padding after it. */
function floatAt(type: IrType, offset: number): IrType | undefined {
  if (type.kind === "array") return floatAt(type.element, offset % sizeOf(type.element));
  if (type.kind !== "record") return type.kind === "float" && offset === 0 ? type : undefined;
  const members = membersOf(type).map((member) => ({ name: "", type: member.type }));
  const { offsets } = layoutOf({ kind: "record", name: "", fields: members });
  const index = offsets.filter((start) => start <= offset).length - 1;
  const member = members[index];
  return member && floatAt(member.type, offset - (offsets[index] ?? 0));
}

function sseType(record: RecordType, start: number): MachineType {
  const at = (offset: number): IrType | undefined =>
    offset < WORD_BYTES && start + offset < sizeOf(record) ? floatAt(record, start + offset) : undefined;
  const first = at(0);
  if (!first) return DOUBLE;
  const second = at(sizeOf(first)) ?? at(4);
  if (!second) return first;
  if (sizeOf(first) !== sizeOf(second)) return { kind: "vector", element: HALF, length: 4 };
  return { kind: "vector", element: first, length: sizeOf(first) === 2 && at(4) ? 4 : 2 };
}

/** `leaves` are those of the eightbyte that begins at `start`. */
function eightbyteType(record: RecordType, start: number, leaves: readonly Leaf[]): MachineType {
  if (leaves.every(({ type }) => type.kind === "float")) return sseType(record, start);
  const only = leaves.length === 1 && leaves[0]?.offset === start ? leaves[0].type : undefined;
  if (!only) return { kind: "bits", bits: 8 * Math.min(sizeOf(record) - start, WORD_BYTES) };
  return only.kind === "bool" ? { kind: "bits", bits: 8 } : only;
}

function eightbytesOf(record: RecordType): Eightbyte[] {
  const leaves = leavesOf(record);
  const pieces = [0, 1].flatMap((word): Eightbyte[] => {
    const start = word * WORD_BYTES;
    const own = leaves.filter(({ offset }) => offset >= start && offset < start + WORD_BYTES);
    return own.length > 0 ? [{ word, type: eightbyteType(record, start, own) }] : [];
  });
  const [low, high] = pieces;
  if (!low || !high) return pieces;
  // clang makes a struct of the two, and widens the first if the second would then start too early.
  const highAlignment = 2 ** Math.ceil(Math.log2(sizeOf(high.type)));
  const isNarrow = sizeOf(low.type) <= 4 && highAlignment < WORD_BYTES;
  return isNarrow ? [{ ...low, type: isSse(low.type) ? DOUBLE : WORD }, high] : pieces;
}

/** Every call that passes a record asks again. */
const eightbytes = new WeakMap<RecordType, readonly Eightbyte[]>();

/** Undefined for a record that is too large for registers. */
function piecesOf(record: RecordType, source: number): Slot[] | undefined {
  if (layoutOf(record).size > 2 * WORD_BYTES) return undefined;
  const known = eightbytes.get(record) ?? eightbytesOf(record);
  eightbytes.set(record, known);
  return known.map(({ word, type }) => ({ kind: "piece", source, word, type }));
}

function place(parameters: readonly IrType[]): { placed: Placed[]; freeIntegers: number } {
  const free = { ...REGISTERS };
  const take = (slots: readonly Slot[]): boolean => {
    const sse = slots.filter(({ type }) => isSse(type)).length;
    const integer = slots.reduce((sum, { type }) => sum + Math.ceil(sizeOf(type) / WORD_BYTES), 0) - sse;
    if (sse > free.sse || integer > free.integer) return false;
    free.sse -= sse;
    free.integer -= integer;
    return true;
  };
  const placed = parameters.map((type, source): Placed => {
    if (type.kind !== "record") {
      const slots: Slot[] = [{ kind: "scalar", source, type, attribute: extension(type) }];
      return { slots, onStack: !take(slots) };
    }
    const pieces = piecesOf(type, source);
    if (pieces && take(pieces)) return { slots: pieces, onStack: false };
    const { size, alignment } = layoutOf(type);
    const byval = { type, alignment: Math.max(alignment, WORD_BYTES) };
    const slot: Slot =
      free.integer === 0 && size <= WORD_BYTES
        ? { kind: "piece", source, word: 0, type: { kind: "bits", bits: 8 * size } }
        : { kind: "address", source, type: pointerTo(type), byval };
    return { slots: [slot], onStack: true };
  });
  return { placed, freeIntegers: free.integer };
}

function slots(parameters: readonly IrType[]): Slot[] {
  return place(parameters).placed.flatMap((parameter) => parameter.slots);
}

/** Once the integer registers are full, a record's words land on the stack where `byval` would put them. */
function slotsWithoutByval(parameters: readonly IrType[]): Slot[] {
  const { placed, freeIntegers } = place(parameters);
  const all = placed.flatMap((parameter) => parameter.slots);
  if (all.every(({ kind }) => kind !== "address")) return all;

  const where = (onStack: boolean): Slot[] => placed.flatMap((one) => (one.onStack === onStack ? one.slots : []));
  const fillers = (length: number): Slot[] => Array.from({ length }, () => ({ kind: "filler", type: WORD }));
  let offset = 0;
  const stack = where(true).flatMap((slot): Slot[] => {
    const byval = slot.kind === "address" ? slot.byval : undefined;
    const size = alignUp(sizeOf(byval?.type ?? slot.type), WORD_BYTES);
    const gap = alignUp(offset, byval?.alignment ?? size) - offset;
    offset += gap + size;
    if (slot.kind !== "address") return [slot];
    const piece = (_: unknown, word: number): Slot => ({ kind: "piece", source: slot.source, word, type: WORD });
    return [...fillers(gap / WORD_BYTES), ...Array.from({ length: size / WORD_BYTES }, piece)];
  });
  return [...where(false), ...fillers(freeIntegers), ...stack];
}

export const X86_64: Convention = { slots, slotsWithoutByval, extension };
