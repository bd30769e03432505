import { FormatError } from "@gpu/binary";
import { parseTarget } from "@gpu/cuda-version";
import type { PtxHeader, PtxTarget } from "./model.js";
import { Char, Scanner } from "./scanner.js";

function readTarget(scanner: Scanner): PtxTarget {
  if (!scanner.acceptDirective("target")) throw scanner.unexpected('".target"');
  const start = scanner.tokenStart();
  const words: string[] = [];
  do words.push(scanner.word("a target"));
  while (scanner.accept(Char.Comma));
  const name = words.find((word) => /^(?:sm|compute)_/.test(word));
  const target = parseTarget(name ?? "");
  if (!target) throw scanner.error(".target names no architecture, such as sm_90", start);
  return { sm: target.sm, suffix: target.suffix, options: words.filter((word) => word !== name) };
}

/** Reads what follows the word `.version`, to the end of `.target`. */
export function readHeader(scanner: Scanner): PtxHeader {
  const major = scanner.integer();
  scanner.expect(Char.Dot);
  return { version: { major, minor: scanner.integer() }, target: readTarget(scanner) };
}

/** The version and target in the first bytes of a file, or undefined if they do not start PTX. */
export function readPtxHeader(head: Uint8Array): PtxHeader | undefined {
  const scanner = new Scanner(head);
  try {
    return scanner.acceptDirective("version") ? readHeader(scanner) : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
