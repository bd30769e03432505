const MAX_LINE_LENGTH = 1000;

/** One line, without its comment and with single spaces. */
export function cleanLine(text: string): string {
  if (text.length > MAX_LINE_LENGTH) throw new RangeError(`an operand may have up to ${MAX_LINE_LENGTH} characters`);
  return text
    .replace(/(;|\/\/).*/, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function syntaxError(text: string, expected: string): RangeError {
  return new RangeError(`cannot read ${JSON.stringify(text)}. Expected ${expected}`);
}

export function isNumeric(text: string): boolean {
  return /^-?\d/.test(text);
}

/** Decimal, `0x`, `0b`, or octal with a leading 0. */
export function parseInteger(text: string, what: string, max: number, min = 0): number {
  const [, sign, digits] = /^(-?)(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i.exec(text) ?? [];
  if (digits === undefined) throw syntaxError(text, `a number for ${what}, such as 12 or 0xc`);
  const size = Number(digits.replace(/^0(?=\d)/, "0o"));
  const value = sign ? 0 - size : size;
  if (value < min || value > max) throw new RangeError(`${text} does not fit ${what}, which takes ${min} to ${max}`);
  return value;
}

/** The arguments of `macro(a, b)`. A name alone counts as the only one. */
export function macroArguments(macro: string, text: string): string[] | undefined {
  const inner = new RegExp(`^${macro} ?\\(([^()]*)\\)$`, "i").exec(text)?.[1] ?? /^\w+$/.exec(text)?.[0];
  return inner?.split(",").map((argument) => argument.trim());
}
