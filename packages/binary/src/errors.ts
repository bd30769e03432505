const NEWLINE = 0x0a;

/** Input that is not what its format requires. `offset` counts from the start of the outermost source. */
export class FormatError extends Error {
  override readonly name = "FormatError";

  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function hex(value: number): string {
  return `0x${value.toString(16)}`;
}

function grouped(value: number): string {
  return value.toLocaleString("en-US");
}

/** "`what` at 0x40 `problem`". */
export function malformed(what: string, offset: number, problem: string): FormatError {
  return new FormatError(`${what} at ${hex(offset)} ${problem}`, offset);
}

export function truncated(what: string, offset: number, needed: number, remaining: number): FormatError {
  const shortfall = `needs ${grouped(needed)} bytes, but only ${grouped(Math.max(remaining, 0))} remain`;
  return malformed(what, offset, `${shortfall}. Is the file complete?`);
}

export function overLimit(what: string, offset: number, value: number, limit: number, unit: string): FormatError {
  return malformed(what, offset, `has ${grouped(value)} ${unit}, over the limit of ${grouped(limit)}`);
}

/** "`what` at line 3, column 7: `problem`". The text starts at `start`, after any byte order mark. */
export function malformedText(
  what: string,
  text: Uint8Array,
  start: number,
  offset: number,
  problem: string,
): FormatError {
  let line = 1;
  let lineStart = start;
  for (let at = text.indexOf(NEWLINE); at >= 0 && at < offset; at = text.indexOf(NEWLINE, at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return new FormatError(`${what} at line ${line}, column ${offset - lineStart + 1}: ${problem}`, offset);
}
