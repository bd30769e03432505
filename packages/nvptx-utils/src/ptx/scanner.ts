import { decodeText, type FormatError, hasMagic, malformedText } from "@gpu/binary";
import { PTX_LIMITS } from "./limits.js";

/** The bytes that the grammar names. */
export const Char = {
  End: -1,
  Newline: 10,
  Space: 32,
  Bang: 33,
  Quote: 34,
  Hash: 35,
  OpenParen: 40,
  CloseParen: 41,
  Star: 42,
  Plus: 43,
  Comma: 44,
  Dot: 46,
  Slash: 47,
  Zero: 48,
  Nine: 57,
  Colon: 58,
  Semicolon: 59,
  Less: 60,
  Equals: 61,
  Greater: 62,
  At: 64,
  OpenBracket: 91,
  CloseBracket: 93,
  LowerC: 99,
  OpenBrace: 123,
  CloseBrace: 125,
} as const;

/** A table with 1 for each of `characters`. */
export function byteSet(characters: string): Uint8Array {
  const set = new Uint8Array(256);
  for (let i = 0; i < characters.length; i++) set[characters.charCodeAt(i)] = 1;
  return set;
}

export const WORD_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$%";
const WORD = byteSet(WORD_CHARACTERS);
const BLANK = byteSet(" \t\n\v\f\r");
const BOM = "\xef\xbb\xbf";
const INTEGER = /^(?:(0[0-7]+)|0x[\da-f]+|0b[01]+|0|[1-9]\d*)u?$/i;
/** Up to this length, building a string by hand beats a call of the decoder. */
const SHORT_WORD = 12;

/** A place in PTX text. Methods that read a token pass over the blanks and comments before it. */
export class Scanner {
  readonly bytes: Uint8Array;
  position: number;

  constructor(input: Uint8Array) {
    let end = input.length;
    while (end > 0 && input[end - 1] === 0) end--;
    // A plain view, since Node's Buffer is slow to slice.
    this.bytes = new Uint8Array(input.buffer, input.byteOffset, end);
    this.position = this.firstByte();
  }

  /** The first byte of the next token. */
  peek(): number {
    const { bytes } = this;
    let at = this.position;
    for (;;) {
      if (at >= bytes.length) break;
      const byte = bytes[at] ?? 0;
      if (BLANK[byte]) at++;
      else {
        const after = byte === Char.Slash || byte === Char.Hash ? this.commentEnd(at) : at;
        if (after === at) {
          this.position = at;
          return byte;
        }
        at = after;
      }
    }
    this.position = bytes.length;
    return Char.End;
  }

  /** Where the next token starts. */
  tokenStart(): number {
    this.peek();
    return this.position;
  }

  accept(char: number): boolean {
    const found = this.peek() === char;
    if (found) this.position++;
    return found;
  }

  expect(char: number): void {
    if (!this.accept(char)) throw this.unexpected(`"${String.fromCharCode(char)}"`);
  }

  atDigit(): boolean {
    const next = this.peek();
    return next >= Char.Zero && next <= Char.Nine;
  }

  /** Where the name or number that starts at `start` ends. */
  wordEnd(start: number): number {
    const { bytes } = this;
    let at = start;
    while (at < bytes.length && WORD[bytes[at] ?? 0]) at++;
    return at;
  }

  /** Passes over a name or number, and returns where it starts. */
  skipWord(what: string): number {
    const start = this.tokenStart();
    this.position = this.wordEnd(start);
    if (this.position === start) throw this.unexpected(what);
    return start;
  }

  word(what: string): string {
    return this.text(this.skipWord(what), this.position);
  }

  /** The next directive without its dot, if one comes. `.ptr.global` is two. */
  directive(): string | undefined {
    return this.accept(Char.Dot) ? this.word("a directive") : undefined;
  }

  acceptDirective(name: string): boolean {
    if (this.peek() !== Char.Dot) return false;
    const start = this.position + 1;
    const found = hasMagic(this.bytes, name, start) && this.wordEnd(start) === start + name.length;
    if (found) this.position = start + name.length;
    return found;
  }

  integer(): number {
    const start = this.skipWord("a number");
    const match = INTEGER.exec(this.text(start, this.position));
    const value = match?.[1] ? Number.parseInt(match[1], 8) : Number(match?.[0].replace(/u$/i, ""));
    if (!Number.isSafeInteger(value)) throw this.unexpected("a whole number below 2^53", start);
    return value;
  }

  /** ptxas knows no escapes, so a Windows path may end in a backslash. */
  skipString(): void {
    this.expect(Char.Quote);
    const close = this.bytes.indexOf(Char.Quote, this.position);
    if (close < 0) throw this.unclosed("string", this.position - 1);
    this.position = close + 1;
  }

  /** Passes over a bracketed group, from its opening bracket. */
  skipGroup(open: number, close: number, what: string): void {
    this.expect(open);
    const { bytes } = this;
    const start = this.position - 1;
    let depth = 1;
    for (let at = this.position; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === open) depth++;
      else if (byte === close && --depth === 0) {
        this.position = at + 1;
        return;
      } else if (byte === Char.Slash) at = Math.max(this.commentEnd(at) - 1, at);
      else if (byte === Char.Quote) {
        this.position = at;
        this.skipString();
        at = this.position - 1;
      }
    }
    throw this.unclosed(what, start);
  }

  /** The end of the comment or preprocessor's line marker at `start`, or `start` if there is none. */
  commentEnd(start: number): number {
    const { bytes } = this;
    const second = bytes[start + 1];
    const toLineEnd =
      bytes[start] === Char.Hash ? second === Char.Space || hasMagic(bytes, "#line", start) : second === Char.Slash;
    if (toLineEnd) {
      let at = start;
      while (at < bytes.length && bytes[at] !== Char.Newline) at++;
      return at;
    }
    if (bytes[start] === Char.Hash || second !== Char.Star) return start;
    for (let at = start + 3; at < bytes.length; at++) {
      if (bytes[at] === Char.Slash && bytes[at - 1] === Char.Star) return at + 1;
    }
    throw this.unclosed("comment", start);
  }

  /** A copy of a word, which is ASCII. */
  text(start: number, end: number): string {
    if (end - start > PTX_LIMITS.wordBytes) throw this.overLimit("bytes in one word", PTX_LIMITS.wordBytes, start);
    if (end - start > SHORT_WORD) return decodeText(this.bytes.subarray(start, end));
    let text = "";
    for (let at = start; at < end; at++) text += String.fromCharCode(this.bytes[at] ?? 0);
    return text;
  }

  error(problem: string, offset = this.position): FormatError {
    return malformedText("PTX", this.bytes, this.firstByte(), offset, problem);
  }

  unexpected(wanted: string, offset = this.position): FormatError {
    const byte = this.bytes[offset];
    if (byte === undefined) return this.error(`expected ${wanted}, but the text ends. Is the file complete?`, offset);
    const end = Math.min(this.wordEnd(offset + 1), offset + 40);
    const found = byte > Char.Space && byte < 0x7f ? `"${this.text(offset, end)}"` : `the byte ${byte}`;
    return this.error(`expected ${wanted}, but found ${found}`, offset);
  }

  unclosed(what: string, offset: number): FormatError {
    return this.error(`this ${what} never ends. Is the file complete?`, offset);
  }

  overLimit(what: string, limit: number, offset = this.position): FormatError {
    return this.error(`over the limit of ${limit.toLocaleString("en-US")} ${what}`, offset);
  }

  private firstByte(): number {
    return hasMagic(this.bytes, BOM) ? BOM.length : 0;
  }
}
