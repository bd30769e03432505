import { FormatError } from "@gpu/binary";

export function bitcodeError(bit: number, problem: string): FormatError {
  return new FormatError(`bitcode at bit ${bit} ${problem}`, Math.floor(bit / 8));
}

/** For a problem that is a sentence of its own. */
export function invalidAt(bit: number, problem: string): FormatError {
  return bitcodeError(bit, `is invalid: ${problem}`);
}

/** One load of four bytes holds at least this many bits from any position. */
export const WINDOW_BITS = 25;

/** Reads fields of any width, lowest bit first, up to the byte `end`. */
export class BitCursor {
  /** The position is kept in two parts, so that both stay small integers, which are much faster. */
  protected byte = 0;
  protected bit = 0;
  /** The last number from `vbr` that was too large to be exact. */
  protected rounded = 0n;

  constructor(
    protected readonly view: DataView,
    start: number,
    protected readonly end: number,
  ) {
    this.byte = start;
  }

  /** In bits from the start of the file. */
  get position(): number {
    return this.byte * 8 + this.bit;
  }

  get remaining(): number {
    return this.end * 8 - this.position;
  }

  error(problem: string): FormatError {
    return bitcodeError(this.position, problem);
  }

  seek(position: number): void {
    if (position > this.end * 8) throw this.error("leads past the end of its block. Is the file complete?");
    this.byte = Math.floor(position / 8) | 0;
    this.bit = position & 7;
  }

  /** Up to 32 bits. */
  fixed(width: number): number {
    if (width > WINDOW_BITS || this.byte + 4 > this.end) return this.fixedByBytes(width);
    const value = this.window() & ((1 << width) - 1);
    this.advance(width);
    return value;
  }

  /** A number in chunks whose top bit says that another follows. Above 2^53 it is rounded. */
  vbr(width: number): number {
    if (this.byte + 4 <= this.end) {
      const more = 1 << (width - 1);
      let window = this.window();
      let value = 0;
      for (let taken = width, shift = 0; taken <= WINDOW_BITS; taken += width, shift += width - 1) {
        value |= (window & (more - 1)) << shift;
        if ((window & more) === 0) {
          this.advance(taken);
          return value;
        }
        window >>= width;
      }
    }
    return this.longVbr(width);
  }

  private window(): number {
    return this.view.getInt32(this.byte, true) >> this.bit;
  }

  private advance(bits: number): void {
    const stop = this.bit + bits;
    this.byte += stop >> 3;
    this.bit = stop & 7;
  }

  private fixedByBytes(width: number): number {
    if (width > this.remaining) throw this.error("ends too early. Is the file complete?");
    let value = 0;
    for (let taken = 0; taken < width;) {
      const bits = Math.min(8 - this.bit, width - taken);
      value |= ((this.view.getUint8(this.byte) >> this.bit) & ((1 << bits) - 1)) << taken;
      this.advance(bits);
      taken += bits;
    }
    return value >>> 0;
  }

  private longVbr(width: number): number {
    const more = (1 << (width - 1)) >>> 0;
    let low = 0;
    let high = 0;
    for (let shift = 0; shift < 64; shift += width - 1) {
      const chunk = this.fixed(width);
      const bits = chunk & (more - 1);
      if (shift < 32) low |= bits << shift;
      if (shift > 0) high |= shift < 32 ? bits >>> (32 - shift) : bits << (shift - 32);
      if (chunk >= more) continue;
      if (high === 0) return low >>> 0;
      const value = (high >>> 0) * 2 ** 32 + (low >>> 0);
      if (value > Number.MAX_SAFE_INTEGER) this.rounded = (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
      return value;
    }
    throw this.error("has a number of more than 64 bits");
  }
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
