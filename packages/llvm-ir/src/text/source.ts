import { type FormatError, malformedText } from "@gpu/binary";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const BOM = [0xef, 0xbb, 0xbf];
const NEWLINE = 0x0a;
const BACKSLASH = 0x5c;
const CACHED_WORDS = 1 << 14;

function hexDigit(byte: number | undefined): number {
  return Number.parseInt(String.fromCharCode(byte ?? 0), 16);
}

/** The bytes of a text module. It is never decoded whole, since a module can be longer than a string may be. */
export class Source {
  /** Without the NULs that end IR in containers. */
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** Past the byte order mark. */
  readonly start: number;
  /** Recent words by their hash. Decoding each anew would cost more than the rest of the parser. */
  private readonly words = new Array<string>(CACHED_WORDS).fill("");

  constructor(input: Uint8Array) {
    const length = input.findLastIndex((byte) => byte !== 0) + 1;
    this.bytes = new Uint8Array(input.buffer, input.byteOffset, length);
    this.view = new DataView(input.buffer, input.byteOffset, length);
    this.start = BOM.every((byte, at) => input[at] === byte) ? BOM.length : 0;
  }

  text(start: number, end: number): string {
    return utf8.decode(this.bytes.subarray(start, end));
  }

  /** A run of ASCII. */
  word(start: number, end: number, hash: number): string {
    const { bytes } = this;
    const slot = hash & (CACHED_WORDS - 1);
    const known = this.words[slot] ?? "";
    if (known.length === end - start) {
      let at = start;
      while (at < end && known.charCodeAt(at - start) === bytes[at]) at++;
      if (at === end) return known;
    }
    return (this.words[slot] = this.text(start, end));
  }

  /** What stands between quotes, with `\\` and `\XX` replaced. */
  unescaped(start: number, end: number): string {
    const written = this.bytes.subarray(start, end);
    if (!written.includes(BACKSLASH)) return utf8.decode(written);
    const meant = new Uint8Array(written.length);
    let length = 0;
    for (let at = 0; at < written.length; at++) {
      let byte = written[at] ?? 0;
      if (byte === BACKSLASH) {
        const code = hexDigit(written[at + 1]) * 16 + hexDigit(written[at + 2]);
        if (written[at + 1] === BACKSLASH) at++;
        else if (!Number.isNaN(code)) [byte, at] = [code, at + 2];
      }
      meant[length++] = byte;
    }
    return utf8.decode(meant.subarray(0, length));
  }

  /** The offset of the quote that closes the one at `open`. */
  closingQuote(open: number): number {
    const close = this.bytes.indexOf(0x22, open + 1);
    if (close < 0) throw this.unclosed("string", open);
    return close;
  }

  /** The end of the `;` or `/*` comment at `start`, or `start` if there is none. */
  commentEnd(start: number): number {
    const { bytes } = this;
    let at = start;
    if (bytes[at] === 0x3b) {
      while (at < bytes.length && bytes[at] !== NEWLINE && bytes[at] !== 0x0d) at++;
    } else if (bytes[at] === 0x2f && bytes[at + 1] === 0x2a) {
      for (at += 4; bytes[at - 2] !== 0x2a || bytes[at - 1] !== 0x2f; at++)
        if (at >= bytes.length) throw this.unclosed("comment", start);
    }
    return at;
  }

  error(problem: string, offset: number): FormatError {
    return malformedText("LLVM IR", this.bytes, this.start, offset, problem);
  }

  unclosed(what: string, offset: number): FormatError {
    return this.error(`this ${what} never ends. Is the file complete?`, offset);
  }

  undefinedName(name: string, offset: number): FormatError {
    return this.error(`${name} is never defined. Is the file complete?`, offset);
  }
}
