import type { PtxPointer } from "./model.js";
import { Char, type Scanner } from "./scanner.js";

const SCALAR = /^(?:[bsuf]|bf|tf)(8|16|32|64|128)(x2)?$/;
const VECTOR = /^v([248])$/;
const HANDLES = ["texref", "surfref", "samplerref"] as const;
const POINTEE_SPACES = new Set<string>(["global", "shared", "const", "local", ...HANDLES]);

type Handle = (typeof HANDLES)[number];

/** What the directives between a state space and a name say. */
interface ElementType {
  readonly name: string;
  /** 0 for a handle. */
  readonly size: number;
  readonly alignment: number;
  readonly handle: Handle | undefined;
  readonly managed: boolean;
  readonly pointer: PtxPointer | undefined;
}

function readAlignment(scanner: Scanner): number {
  const start = scanner.tokenStart();
  const alignment = scanner.integer();
  if (!Number.isInteger(Math.log2(alignment))) throw scanner.unexpected("an alignment that is a power of two", start);
  return alignment;
}

/** Reads the list after `.attribute`, and tells whether it has `.managed`. */
export function readAttributes(scanner: Scanner): boolean {
  let managed = false;
  scanner.expect(Char.OpenParen);
  do {
    if (scanner.directive() === "managed") managed = true;
    if (scanner.peek() === Char.OpenParen) scanner.skipGroup(Char.OpenParen, Char.CloseParen, "attribute");
  } while (scanner.accept(Char.Comma));
  scanner.expect(Char.CloseParen);
  return managed;
}

function readPointer(scanner: Scanner): PtxPointer {
  let space = "generic";
  for (const candidate of POINTEE_SPACES) if (scanner.acceptDirective(candidate)) space = candidate;
  return { space, alignment: scanner.acceptDirective("align") ? readAlignment(scanner) : undefined };
}

function scalarBytes(word: string): number | undefined {
  if (word === "pred") return 1;
  const match = SCALAR.exec(word);
  return match ? (Number(match[1]) / 8) * (match[2] ? 2 : 1) : undefined;
}

export function readElementType(scanner: Scanner): ElementType {
  let name: string | undefined;
  let bytes = 0;
  let lanes = 1;
  let alignment = 1;
  let managed = false;
  let handle: Handle | undefined;
  let pointer: PtxPointer | undefined;
  while (scanner.peek() === Char.Dot) {
    const start = scanner.position;
    const word = scanner.directive() ?? "";
    if (word === "align") alignment = readAlignment(scanner);
    else if (word === "ptr") pointer = readPointer(scanner);
    else if (word === "attribute") managed = readAttributes(scanner);
    else if (VECTOR.test(word)) lanes = Number(word.slice(1));
    else {
      name = word;
      handle = HANDLES.find((candidate) => candidate === word);
      const size = handle ? 0 : scalarBytes(word);
      if (size === undefined) throw scanner.unexpected("a type", start);
      bytes = size;
    }
  }
  if (name === undefined) throw scanner.unexpected("a type");
  const size = bytes * lanes;
  return {
    name: lanes > 1 ? `v${lanes}.${name}` : name,
    size,
    // ptxas ignores an .align below the type's own.
    alignment: Math.max(alignment, size),
    handle,
    managed,
    pointer,
  };
}

/** An open dimension is 0. */
export function readDimensions(scanner: Scanner): number[] {
  const dimensions: number[] = [];
  while (scanner.accept(Char.OpenBracket)) {
    dimensions.push(scanner.peek() === Char.CloseBracket ? 0 : scanner.integer());
    scanner.expect(Char.CloseBracket);
  }
  return dimensions;
}

export function arrayBytes(scanner: Scanner, type: ElementType, dimensions: readonly number[]): number {
  const size = dimensions.reduce((product, length) => product * length, type.size);
  if (!Number.isSafeInteger(size)) throw scanner.error("the array has 2^53 bytes or more");
  return size;
}

/** Reads what follows the word `.pragma`, and tells whether it lets ptxas spill registers to shared memory. */
export function readPragma(scanner: Scanner): boolean {
  let spillsToShared = false;
  do {
    const start = scanner.tokenStart();
    scanner.skipString();
    if (scanner.text(start, scanner.position) === '"enable_smem_spilling"') spillsToShared = true;
  } while (scanner.accept(Char.Comma));
  scanner.expect(Char.Semicolon);
  return spillsToShared;
}

/** Passes over what follows the word `.file`: an index, a name or a folder and a name, and perhaps a time and a size. */
export function skipFile(scanner: Scanner): void {
  scanner.integer();
  do scanner.skipString();
  while (scanner.peek() === Char.Quote);
  while (scanner.accept(Char.Comma)) scanner.skipWord("a number");
}
