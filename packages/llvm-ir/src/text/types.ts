import { isScalar } from "../data-layout.js";
import { LIMITS } from "../limits.js";
import { type FunctionType, openStruct, type SimpleTypeName, type Type } from "../model/types.js";
import { nameIn } from "./lexer.js";
import type { Parser } from "./parser.js";

const SIMPLE_TYPES: Readonly<Record<SimpleTypeName, true>> = {
  void: true,
  half: true,
  bfloat: true,
  float: true,
  double: true,
  x86_fp80: true,
  fp128: true,
  ppc_fp128: true,
  x86_mmx: true,
  x86_amx: true,
  label: true,
  metadata: true,
  token: true,
};
const INTEGER_TYPE = /^i\d+$/;

function isSimple(word: string): word is SimpleTypeName {
  return Object.hasOwn(SIMPLE_TYPES, word);
}

export function startsType(word: string): boolean {
  return word === "ptr" || word === "target" || isSimple(word) || INTEGER_TYPE.test(word);
}

export function readAddressSpace(parser: Parser): number | undefined {
  if (!parser.acceptWord("addrspace")) return undefined;
  parser.expect("(");
  const space = parser.at("string") ? (parser.names.addressSpaces.get(parser.string()) ?? 0) : parser.unsigned();
  parser.expect(")");
  return space;
}

function readNamedType(parser: Parser): Type {
  const { names, start } = parser;
  const key = parser.expect("%name");
  if (names.isComplete) return names.types.get(key, start);
  const known = names.types.use(key, start).value ?? names.openStructs.get(key);
  if (known) return known;
  const struct = openStruct(nameIn(key) || undefined);
  names.openStructs.set(key, struct);
  return struct;
}

function readTargetType(parser: Parser): Type {
  parser.expect("(");
  const name = parser.string();
  const types: Type[] = [];
  const integers: number[] = [];
  while (parser.accept(",")) {
    if (parser.at("number")) integers.push(parser.unsigned());
    else types.push(readType(parser));
  }
  parser.expect(")");
  return { kind: "target", name, types, integers };
}

function wordType(parser: Parser): Type {
  const { text } = parser;
  if (isSimple(text)) return { kind: text };
  const bits = INTEGER_TYPE.test(text) ? Number(text.slice(1)) : 0;
  if (bits < 1 || bits > LIMITS.integerBits) throw parser.unexpected("a type");
  return { kind: "integer", bits };
}

function readWordType(parser: Parser): Type {
  const { names, text } = parser;
  if (parser.acceptWord("ptr"))
    return { kind: "pointer", addressSpace: readAddressSpace(parser) ?? 0, pointee: undefined };
  if (parser.acceptWord("target")) return readTargetType(parser);
  let type = names.scalarTypes.get(text);
  if (!type && isScalar((type = wordType(parser)))) names.scalarTypes.set(text, type);
  parser.next();
  return type;
}

function readStruct(parser: Parser, packed: boolean): Type {
  const elements = parser.list("}", () => readType(parser));
  if (packed) parser.expect(">");
  return { kind: "struct", name: undefined, packed, elements };
}

/** `4 x i32]` */
function readSequence(parser: Parser, close: "]" | ">"): { length: number; element: Type } {
  const length = parser.unsigned();
  parser.expectWord("x");
  const element = readType(parser);
  parser.expect(close);
  return { length, element };
}

function readAggregate(parser: Parser): Type {
  if (parser.accept("{")) return readStruct(parser, false);
  if (parser.accept("[")) return { kind: "array", ...readSequence(parser, "]") };
  parser.expect("<", "a type");
  if (parser.accept("{")) return readStruct(parser, true);
  const scalable = parser.acceptWord("vscale");
  if (scalable) parser.expectWord("x");
  return { kind: "vector", scalable, ...readSequence(parser, ">") };
}

/** From its opening parenthesis. `readRest` reads what follows the type of each parameter. */
export function readFunctionType(parser: Parser, returns: Type, readRest?: (type: Type) => void): FunctionType {
  const { names, start } = parser;
  const parameters: Type[] = [];
  parser.expect("(");
  const dots = parser.list(")", () => {
    if (parser.acceptWord("...")) return true;
    const type = readType(parser);
    parameters.push(type);
    readRest?.(type);
    return false;
  });
  return names.place({ kind: "function", returns, parameters, variadic: dots.includes(true) }, start);
}

function readWithSuffixes(parser: Parser): Type {
  const { names, start, kind } = parser;
  let type =
    kind === "%name"
      ? readNamedType(parser)
      : names.place(kind === "word" ? readWordType(parser) : readAggregate(parser), start);
  for (let suffixes = 0; suffixes < LIMITS.nesting; suffixes++) {
    if (parser.at("(")) {
      type = readFunctionType(parser, type);
    } else if (parser.at("*") || parser.atWord("addrspace")) {
      type = { kind: "pointer", addressSpace: readAddressSpace(parser) ?? 0, pointee: type };
      parser.expect("*");
      names.hasTypedPointers = true;
    } else return type;
  }
  throw parser.tooDeep();
}

export function readType(parser: Parser): Type {
  return parser.nested(() => readWithSuffixes(parser));
}

/** `%name = type …`. Returns the type that the name stands for. */
export function readTypeDefinition(parser: Parser): Type {
  const { names, start } = parser;
  const key = parser.expect("%name");
  parser.expect("=");
  parser.expectWord("type");
  const isAlias = parser.at("%name");
  const written = parser.acceptWord("opaque") ? openStruct() : readType(parser);
  let type = written;
  if (written.kind === "struct" && !isAlias) {
    const struct = names.openStructs.get(key) ?? openStruct(nameIn(key) || undefined);
    struct.packed = written.packed;
    struct.elements = written.elements;
    type = names.place(struct, start);
  } else if (names.openStructs.has(key)) {
    throw parser.source.error("only a struct can be used before its definition", start);
  }
  names.types.define(key, start, type);
  return type;
}
