import type { FormatError } from "@gpu/binary";
import { LIMITS } from "../limits.js";
import type { Source } from "./source.js";

const PUNCTUATION = ["(", ")", "[", "]", "{", "}", "<", ">", ",", "=", "*", "|", ":", "+", "!", "^"] as const;

export type TokenKind =
  | (typeof PUNCTUATION)[number]
  /** A keyword, or `...`. */
  | "word"
  | "number"
  | "string"
  /** A word, number or string with a colon. */
  | "label"
  | "@name"
  | "%name"
  | "$name"
  | "!name"
  | "!number"
  /** A debug record. */
  | "#name"
  | "#number"
  | "end";

/** No name can hold a NUL, so this mark keeps `@0` apart from `@"0"`. */
const NUMBERED = "\0";

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const NAME_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[-\w$.]/.test(String.fromCharCode(byte))));
const PUNCTUATION_BY_BYTE = Array.from({ length: 256 }, (_, byte) =>
  PUNCTUATION.find((mark) => mark.charCodeAt(0) === byte),
);

export function isDigit(byte: number | undefined): boolean {
  return byte !== undefined && byte >= 0x30 && byte <= 0x39;
}

/** Whether a name that goes on after this byte is still the same token. */
export function continuesToken(byte: number): boolean {
  return NAME_BYTES[byte] === 1 || "@%!#\\".includes(String.fromCharCode(byte));
}

/** The name in the `text` of a `@name` or `%name`. A numbered one has none. */
export function nameIn(key: string): string {
  return key.startsWith(NUMBERED) ? "" : key;
}

/** The `text` of a `@name` or `%name`, for a message. */
export function spelling(sigil: "@" | "%", key: string): string {
  return sigil + key.replace(NUMBERED, "");
}

/** Stands on one token. Line breaks mean nothing to it, as to LLVM. */
export class Lexer {
  kind: TokenKind = "end";
  /** Of a word, number or name, without its sigil. */
  text = "";
  /** Of a `!number` or `#number`. */
  id = 0;
  start = 0;
  end = 0;
  private depth = 0;

  constructor(
    readonly source: Source,
    offset: number,
  ) {
    this.seek(offset);
  }

  next(): void {
    this.seek(this.end);
  }

  /** Moves to the first token at or after `offset`. */
  seek(offset: number): void {
    const { bytes } = this.source;
    let at = offset;
    let byte = 0;
    while (at < bytes.length) {
      byte = bytes[at] ?? 0;
      const skipped = byte <= 0x20 ? at + 1 : byte === 0x3b || byte === 0x2f ? this.source.commentEnd(at) : at;
      if (skipped === at) break;
      at = skipped;
    }
    this.start = this.end = at;
    this.kind = at < bytes.length ? this.scan(byte, at) : "end";
  }

  /** Unlike a comparison of `kind`, this does not narrow its type past a `next()`. */
  at(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  atWord(word: string): boolean {
    return this.kind === "word" && this.text === word;
  }

  accept(kind: TokenKind): boolean {
    if (this.kind !== kind) return false;
    this.next();
    return true;
  }

  acceptWord(word: string): boolean {
    return this.atWord(word) && this.accept("word");
  }

  /** Passes a token, and returns its text. */
  expect(kind: TokenKind, wanted?: string): string {
    const { text } = this;
    if (!this.accept(kind)) throw this.unexpected(wanted ?? `"${kind}"`);
    return text;
  }

  expectWord(word: string): void {
    if (!this.acceptWord(word)) throw this.unexpected(`"${word}"`);
  }

  string(): string {
    const { start, end } = this;
    this.expect("string", "a string");
    return this.source.unescaped(start + 1, end - 1);
  }

  unsigned(): number {
    const value = this.kind === "number" ? Number(this.text) : NaN;
    if (!Number.isInteger(value) || value < 0) throw this.unexpected("a whole number");
    this.next();
    return value;
  }

  /** Items with commas between them, up to and past `close`. */
  list<T>(close: TokenKind, item: () => T): T[] {
    const items: T[] = [];
    if (this.accept(close)) return items;
    do items.push(item());
    while (this.accept(","));
    if (!this.accept(close)) throw this.unexpected(`"," or "${close}"`);
    return items;
  }

  /** Reads something that can hold its like. */
  nested<T>(read: () => T): T {
    if (++this.depth > LIMITS.nesting) throw this.tooDeep();
    const result = read();
    this.depth--;
    return result;
  }

  tooDeep(): FormatError {
    return this.source.error(`this nests more than ${LIMITS.nesting} deep`, this.start);
  }

  unexpected(wanted: string): FormatError {
    const { source, start } = this;
    if (this.kind === "end") return source.error(`expected ${wanted}, but the text ends. Is the file complete?`, start);
    const found = JSON.stringify(source.text(start, Math.min(this.end, start + 40)));
    return source.error(`expected ${wanted}, but found ${found}`, start);
  }

  private scan(byte: number, at: number): TokenKind {
    const { bytes } = this.source;
    const following = bytes[at + 1] ?? 0;
    switch (byte) {
      case 0x40:
        return this.scanName(at + 1, "@name");
      case 0x25:
        return this.scanName(at + 1, "%name");
      case 0x24:
        return this.orLabel(this.scanName(at + 1, "$name"));
      case QUOTE:
        this.end = this.source.closingQuote(at) + 1;
        return this.orLabel("string");
      case 0x21:
        if (isDigit(following)) return this.scanId(at + 1, "!number");
        if (NAME_BYTES[following] || following === BACKSLASH) return this.scanMetadataName(at + 1);
        break;
      case 0x23:
        return isDigit(following) ? this.scanId(at + 1, "#number") : this.scanName(at + 1, "#name");
    }
    if (NAME_BYTES[byte]) {
      this.scanWord(at);
      if (!isDigit(byte) && byte !== 0x2d) return this.orLabel("word");
      // The exponent of `1.0e+00`.
      if (bytes[this.end] === 0x2b) this.scanWord(this.end + 1);
      return this.orLabel("number");
    }
    const mark = PUNCTUATION_BY_BYTE[byte];
    if (!mark) throw this.source.error(`the byte ${byte} has no place here`, at);
    this.end = at + 1;
    return mark;
  }

  private orLabel(kind: TokenKind): TokenKind {
    if (this.source.bytes[this.end] !== COLON) return kind;
    this.end++;
    return "label";
  }

  private scanWord(start: number): void {
    const { bytes } = this.source;
    let at = start;
    let hash = 0;
    for (; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0;
      if (NAME_BYTES[byte] === 0) break;
      hash = (Math.imul(hash, 31) + byte) | 0;
    }
    this.end = at;
    this.text = this.source.word(start, at, hash);
  }

  private scanName(start: number, kind: TokenKind): TokenKind {
    const { source } = this;
    if (source.bytes[start] === QUOTE) {
      this.end = source.closingQuote(start) + 1;
      this.text = source.unescaped(start + 1, this.end - 1);
      return kind;
    }
    this.scanWord(start);
    if (this.end === start) throw source.error("expected a name", start);
    if (isDigit(source.bytes[start])) this.text = NUMBERED + this.text;
    return kind;
  }

  /** These have escapes, but no quotes. */
  private scanMetadataName(start: number): TokenKind {
    const { source } = this;
    this.scanWord(start);
    const plainEnd = this.end;
    while (source.bytes[this.end] === BACKSLASH) this.scanWord(this.end + 1);
    if (this.end > plainEnd) this.text = source.unescaped(start, this.end);
    return "!name";
  }

  protected scanId(start: number, kind: TokenKind): TokenKind {
    const { bytes } = this.source;
    let id = 0;
    let at = start;
    for (; isDigit(bytes[at]); at++) id = id * 10 + (bytes[at] ?? 0) - 0x30;
    this.id = id;
    this.end = at;
    return kind;
  }
}
