// The container under bitcode: nested blocks of records, each record a code and a list of numbers.
import { decodeText, type FormatError } from "@gpu/binary";
import { type Abbreviation, type Field, readAbbreviation, UNABBREVIATED } from "./abbreviations.js";
import { BitCursor, bitcodeError, viewOf, WINDOW_BITS } from "./bits.js";
import { BITCODE_LIMITS } from "../limits.js";

const Entry = { endBlock: 0, enterBlock: 1, defineAbbreviation: 2, unabbreviated: 3, firstAbbreviation: 4 } as const;
const BLOCKINFO = 0;
const BLOCKINFO_SETBID = 1;
const CHAR6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/** Operands above this are kept apart. One fraction or large number in an array makes V8 hold all as floats. */
const MAX_SMALL = 2 ** 30 - 1;
const LARGE = -1;
/** Shorter lists are read even if they are not wanted, which costs less than asking. */
const LONG_LIST = 32;
const NO_BYTES = new Uint8Array();

/** Where a block's content lies, in bytes. */
export interface Block {
  readonly id: number;
  readonly start: number;
  readonly end: number;
  /** Of the number that starts each entry. */
  readonly width: number;
}

interface ReadOptions {
  /** Blocks inside this one are jumped over, after this has been told of them. */
  readonly onBlock?: (block: Block) => void;
  /** The codes of records whose lists may be dropped. They can be as large as the file. */
  readonly ignored?: ReadonlySet<number>;
}

export class Bitstream {
  /** The abbreviations that every block of an id starts with. */
  readonly shared = new Map<number, Abbreviation[]>();
  readonly view: DataView;
  private steps: number;

  /** The stream lies in `bytes` from `start`, its magic number, to `end`. */
  constructor(
    readonly bytes: Uint8Array,
    readonly start: number,
    readonly end: number,
  ) {
    this.view = viewOf(bytes);
    this.steps = BITCODE_LIMITS.freeSteps + BITCODE_LIMITS.stepsPerByte * (end - start);
  }

  /** The outermost blocks. What follows the last one that is taken is not looked at. */
  *blocks(): Generator<Block> {
    const top = this.open({ id: -1, start: this.start + 4, end: this.end, width: 2 });
    while (top.remaining > 0) {
      if (top.fixed(2) !== Entry.enterBlock) throw top.error("should start a block");
      yield top.skipBlock();
    }
  }

  open(block: Block, options: ReadOptions = {}): Records {
    return new Records(this, block, options);
  }

  /** Counts work on parts that the file stores once and uses many times. */
  spend(steps: number, bit: number): void {
    this.steps -= steps;
    if (this.steps < 0) {
      const limit = `${BITCODE_LIMITS.stepsPerByte} steps for each byte`;
      throw bitcodeError(bit, `reuses its parts more often than the limit of ${limit}`);
    }
  }
}

/** The records of one block, one at a time. */
export class Records extends BitCursor {
  code = 0;
  /** The number of operands. */
  length = 0;
  /** The largest operand below 2^30. */
  largest = 0;
  /** The bit at which the record starts. */
  start = 0;
  /** Where the record's blob lies, in bytes. */
  blobStart = 0;
  blobEnd = 0;
  private readonly operands: number[] = [];
  /** By index, the operands in whose place `LARGE` stands. */
  private large: Map<number, bigint> | undefined;
  private readonly inherited: readonly Abbreviation[];
  private own: Abbreviation[] = [];

  constructor(
    private readonly stream: Bitstream,
    private readonly block: Block,
    private readonly options: ReadOptions,
  ) {
    super(stream.view, block.start, block.end);
    this.start = this.position;
    this.inherited = stream.shared.get(block.id) ?? [];
  }

  /** Moves to the next record. False at the end of the block. */
  next(): boolean {
    for (;;) {
      this.start = this.position;
      const entry = this.fixed(this.block.width);
      if (entry >= Entry.unabbreviated) {
        this.readRecord(entry === Entry.unabbreviated ? UNABBREVIATED : this.abbreviation(entry));
        return true;
      }
      if (entry === Entry.endBlock) return false;
      if (entry === Entry.defineAbbreviation) this.own.push(readAbbreviation(this));
      else this.enterBlock();
    }
  }

  /** An error at the start of the record. */
  invalid(problem: string): FormatError {
    return bitcodeError(this.start, problem);
  }

  /** Above 2^53 it is rounded. */
  at(index: number): number {
    const small = index < this.length ? (this.operands[index] ?? LARGE) : LARGE;
    return small === LARGE ? Number(this.bigAt(index)) : small;
  }

  bigAt(index: number): bigint {
    if (index >= this.length) throw this.invalid(`has a record of code ${this.code} with too few operands`);
    return this.large?.get(index) ?? BigInt(this.operands[index] ?? 0);
  }

  /** The operand of a signed number, whose lowest bit is the sign. */
  signedAt(index: number): bigint {
    const raw = this.bigAt(index);
    if (raw === 1n) return -(2n ** 63n);
    return raw & 1n ? -(raw >> 1n) : raw >> 1n;
  }

  /** A signed integer of `bits` from `count` operands of 64 bits, the lowest first. */
  wideAt(index: number, count: number, bits: number): bigint {
    if (count > Math.ceil(bits / 64)) throw this.invalid(`has an integer of more than ${bits} bits`);
    const words = ["0"];
    for (let i = index + count - 1; i >= index; i--)
      words.push(BigInt.asUintN(64, this.signedAt(i)).toString(16).padStart(16, "0"));
    return BigInt.asIntN(bits, BigInt(`0x${words.join("")}`));
  }

  list(from = 0, to = this.length): number[] {
    if (to > from) this.at(to - 1);
    const list = this.operands.slice(from, to);
    return this.large ? list.map((_, index) => this.at(from + index)) : list;
  }

  text(from = 0, to = this.length): string {
    const bytes = new Uint8Array(this.list(from, to));
    // Some records hold a byte above 127 as a negative number of 64 bits.
    if (this.large) for (let i = from; i < to; i++) bytes[i - from] = Number(this.bigAt(i) & 0xffn);
    return decodeText(bytes);
  }

  blob(): Uint8Array {
    return this.blobEnd > 0 ? this.stream.bytes.subarray(this.blobStart, this.blobEnd) : NO_BYTES;
  }

  /** Reads the header of a block, and moves past its end. */
  skipBlock(): Block {
    const id = this.vbr(8);
    const width = this.vbr(4);
    if (width < 2 || width > 32) throw this.error(`has a block whose entries start with ${width} bits`);
    this.align();
    const size = this.fixed(32) * 4;
    const start = this.byte;
    this.seek((start + size) * 8);
    return { id, start, end: this.byte, width };
  }

  private enterBlock(): void {
    const block = this.skipBlock();
    if (block.id !== BLOCKINFO) this.options.onBlock?.(block);
    else if (this.block.id !== BLOCKINFO) this.stream.open(block).shareAbbreviations();
  }

  private shareAbbreviations(): void {
    while (this.next()) if (this.code === BLOCKINFO_SETBID) this.stream.shared.set(this.at(0), (this.own = []));
  }

  /** Words count from the start of the stream, which a wrapper can put at any byte. */
  private align(): void {
    this.seek(this.position + ((this.stream.start * 8 - this.position) & 31));
  }

  private abbreviation(entry: number): Abbreviation {
    const index = entry - Entry.firstAbbreviation;
    const { inherited } = this;
    const abbreviation = index < inherited.length ? inherited[index] : this.own[index - inherited.length];
    if (!abbreviation) throw this.invalid(`uses abbreviation ${entry}, which is not defined`);
    return abbreviation;
  }

  private readRecord({ code, operands, element, hasBlob }: Abbreviation): void {
    this.length = 0;
    this.largest = 0;
    this.blobEnd = 0;
    this.large = undefined;
    this.code = this.readScalar(code);
    this.append(operands, operands.length);
    if (element) this.readList(element);
    else if (hasBlob) this.readBlob();
  }

  private readList(element: readonly [Field]): void {
    const count = this.vbr(6);
    const { width, more } = element[0];
    if (width === 0 && count > 0) throw this.invalid("has an array of elements without bits");
    if (count < LONG_LIST || this.wantsList(count, width)) this.append(element, count);
    else if (more === 0) this.seek(this.position + count * width);
    else for (let i = 0; i < count; i++) this.vbr(width);
  }

  private wantsList(count: number, width: number): boolean {
    if (count * width > this.remaining) throw this.invalid(`has ${count} operands, more than its block holds`);
    if (this.options.ignored?.has(this.code)) return false;
    const limit = BITCODE_LIMITS.operands;
    if (count > limit) throw this.invalid(`has ${count} operands, over the limit of ${limit}`);
    return true;
  }

  private readBlob(): void {
    const size = this.vbr(6);
    this.align();
    this.blobStart = this.byte;
    this.seek((this.byte + size) * 8);
    this.blobEnd = this.byte;
    this.align();
  }

  /** Reads `count` operands, of as many fields or all of one. Most of a file passes through here, so the position is kept local. */
  private append(fields: readonly Field[], count: number): void {
    const { view, operands, length, end } = this;
    let { byte, bit, largest } = this;
    for (let i = 0; i < count; i++) {
      const field = fields[i < fields.length ? i : 0] ?? UNABBREVIATED.code;
      const { width, more } = field;
      let value = field.literal;
      let taken = WINDOW_BITS + 1;
      if (field.isShort && byte + 4 <= end) {
        const mask = (1 << width) - 1 - more;
        let window = view.getInt32(byte, true) >> bit;
        value |= window & mask;
        taken = width;
        for (let shift = width - 1; (window & more) !== 0 && taken <= WINDOW_BITS; shift += width - 1) {
          window >>= width;
          value |= (window & mask) << shift;
          taken += width;
        }
      }
      if (taken <= WINDOW_BITS) {
        byte += (bit + taken) >> 3;
        bit = (bit + taken) & 7;
      } else {
        this.byte = byte;
        this.bit = bit;
        value = this.readOperand(field, length + i);
        ({ byte, bit } = this);
      }
      operands[length + i] = value | 0;
      largest = Math.max(largest, value | 0);
    }
    this.largest = largest;
    this.byte = byte;
    this.bit = bit;
    this.length += count;
  }

  /** Of any field and size, and up to the last bit of the block. */
  private readOperand(field: Field, index: number): number {
    const value = this.readScalar(field);
    if (value <= MAX_SMALL) return value;
    const exact = field.more !== 0 && value > Number.MAX_SAFE_INTEGER ? this.rounded : BigInt(value);
    (this.large ??= new Map()).set(index, exact);
    return LARGE;
  }

  private readScalar({ width, more, isChar6, literal }: Field): number {
    if (width === 0) return literal;
    if (more !== 0) return this.vbr(width);
    const value = this.fixed(width);
    return isChar6 ? CHAR6.charCodeAt(value) : value;
  }
}
