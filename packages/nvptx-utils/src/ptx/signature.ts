import { parameterOffset } from "../parameter-offsets.js";
import { arrayBytes, readAttributes, readDimensions, readElementType, readPragma } from "./declarations.js";
import type { PtxDimensions, PtxDirectives, PtxParameter } from "./model.js";
import { Char, type Scanner } from "./scanner.js";

/** A handle among a kernel's parameters has no bytes, but is aligned. */
const HANDLE_ALIGNMENT = 4;

/** All of an entry or function between `.entry` or `.func` and its body. */
export interface Signature {
  readonly name: string;
  readonly parameters: readonly PtxParameter[];
  readonly returns: readonly PtxParameter[];
  readonly directives: PtxDirectives;
  readonly spillsToShared: boolean;
}

function readParameters(scanner: Scanner, base: number): PtxParameter[] {
  const parameters: PtxParameter[] = [];
  if (!scanner.accept(Char.OpenParen) || scanner.accept(Char.CloseParen)) return parameters;
  let end = 0;
  do {
    if (!scanner.acceptDirective("param") && !scanner.acceptDirective("reg")) throw scanner.unexpected('".param"');
    const type = readElementType(scanner);
    const name = scanner.word("a parameter's name");
    const dimensions = readDimensions(scanner);
    const size = arrayBytes(scanner, type, dimensions);
    const alignment = type.handle ? HANDLE_ALIGNMENT : type.alignment;
    const offset = parameterOffset(base, end, alignment);
    parameters.push({ name, type: type.name, dimensions, size, alignment, offset, pointer: type.pointer });
    end = offset + size;
  } while (scanner.accept(Char.Comma));
  scanner.expect(Char.CloseParen);
  return parameters;
}

function readExtent(scanner: Scanner): PtxDimensions {
  const next = (): number => (scanner.accept(Char.Comma) ? scanner.integer() : 1);
  return [scanner.integer(), next(), next()];
}

function readDirectives(scanner: Scanner): Pick<Signature, "directives" | "spillsToShared"> {
  const directives: { -readonly [Key in keyof PtxDirectives]: PtxDirectives[Key] } = {
    maxThreads: undefined,
    requiredThreads: undefined,
    minBlocks: undefined,
    maxRegisters: undefined,
    clusterDimensions: undefined,
    maxClusterRank: undefined,
    explicitCluster: false,
    blocksAreClusters: false,
    noReturn: false,
  };
  let spillsToShared = false;
  while (scanner.peek() === Char.Dot) {
    const start = scanner.position;
    const word = scanner.directive();
    if (word === "maxntid") directives.maxThreads = readExtent(scanner);
    else if (word === "reqntid") directives.requiredThreads = readExtent(scanner);
    else if (word === "minnctapersm" || word === "maxnctapersm") directives.minBlocks = scanner.integer();
    else if (word === "maxnreg") directives.maxRegisters = scanner.integer();
    else if (word === "reqnctapercluster") directives.clusterDimensions = readExtent(scanner);
    else if (word === "maxclusterrank") directives.maxClusterRank = scanner.integer();
    else if (word === "explicitcluster") directives.explicitCluster = true;
    else if (word === "blocksareclusters") directives.blocksAreClusters = true;
    else if (word === "noreturn") directives.noReturn = true;
    else if (word === "pragma") spillsToShared = readPragma(scanner) || spillsToShared;
    else if (word === "entry" || word === "func") throw scanner.unexpected('a body or ";"', start);
    // Such as .abi_preserve, and what later versions add.
    else if (scanner.atDigit()) readExtent(scanner);
  }
  return { directives, spillsToShared };
}

/** `base` is what `parameterBase` gives for an entry, and 0 for a function. */
export function readSignature(scanner: Scanner, base: number): Signature {
  if (scanner.acceptDirective("attribute")) readAttributes(scanner);
  const returns = readParameters(scanner, 0);
  const name = scanner.word("a function's name");
  return { name, returns, parameters: readParameters(scanner, base), ...readDirectives(scanner) };
}
