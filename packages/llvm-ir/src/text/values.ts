import type { Type } from "../model/types.js";
import { integerConstant, LOCAL, type Value } from "../model/values.js";
import { HEX_INTEGER, WORD_CONSTANTS } from "./keywords.js";
import type { Parser, References } from "./parser.js";
import { readType } from "./types.js";

/** Passes a constant whose type has been read. */
export function skipConstant(parser: Parser, references?: References): void {
  if (parser.at("word") && (WORD_CONSTANTS.has(parser.text) || HEX_INTEGER.test(parser.text))) return parser.next();
  // An operation and its flags, or the `c` of a string.
  while (parser.at("word")) if (parser.expect("word") === "inrange") parser.skipGroup();
  if (parser.atGroup()) {
    parser.skipGroup(references);
  } else if (parser.at("@name")) {
    const entry = parser.names.globals.use(parser.text, parser.start);
    references?.push(entry);
    parser.next();
  } else if (!parser.accept("string")) parser.expect("number", "a value");
}

function integerAt({ kind, text }: Parser): bigint | undefined {
  if (kind === "number") return /^-?\d+$/.test(text) ? BigInt(text) : undefined;
  if (kind !== "word") return undefined;
  if (text === "true") return 1n;
  if (text === "false" || text === "zeroinitializer") return 0n;
  if (!HEX_INTEGER.test(text)) return undefined;
  const digits = BigInt(text.slice(1));
  // The highest bit that is set is the sign.
  return text.startsWith("s") ? BigInt.asIntN(digits.toString(2).length, digits) : digits;
}

function readAssembly(parser: Parser): Value {
  while (parser.at("word")) parser.next();
  const text = parser.string();
  parser.expect(",");
  return { kind: "asm", text, constraints: parser.string() };
}

/** `(T v to U)`, after the name of the operation. */
function readCastOperands(parser: Parser): { operand: Value; type: Type } {
  parser.expect("(");
  const operand = parser.nested(() => readValue(parser, readType(parser)));
  parser.expectWord("to");
  const type = readType(parser);
  parser.expect(")");
  return { operand, type };
}

/** Reads a value whose type is known, once every global is. */
export function readValue(parser: Parser, type: Type): Value {
  const { start, text } = parser;
  if (parser.accept("@name")) return parser.names.globals.get(text, start);
  if (parser.accept("%name")) return LOCAL;
  if (parser.acceptWord("asm")) return readAssembly(parser);
  if (type.kind === "pointer" && (text === "bitcast" || text === "addrspacecast") && parser.accept("word"))
    return { kind: "cast", operation: text, ...readCastOperands(parser) };
  const integer = integerAt(parser);
  skipConstant(parser);
  if (type.kind !== "integer" || integer === undefined) return { kind: "constant", type };
  return integerConstant(type.bits, integer);
}

/** The type that an alias leaves out before an expression. Leaves the parser inside the expression. */
function expressionType(parser: Parser): Type {
  if (parser.expect("word") !== "getelementptr") return readCastOperands(parser).type;
  while (parser.at("word")) if (parser.expect("word") === "inrange") parser.skipGroup();
  parser.expect("(");
  readType(parser);
  parser.expect(",");
  return readType(parser);
}

export function atUntypedAliasee(parser: Parser): boolean {
  return ["bitcast", "addrspacecast", "getelementptr", "inttoptr"].some((word) => parser.atWord(word));
}

export function readAliasee(parser: Parser): { aliasee: Value; addressSpace: number } {
  const { start } = parser;
  const isUntyped = atUntypedAliasee(parser);
  const type = isUntyped ? expressionType(parser) : readType(parser);
  if (type.kind !== "pointer") throw parser.source.error("an alias must stand for a pointer", start);
  if (isUntyped) parser.seek(start);
  return { aliasee: readValue(parser, type), addressSpace: type.addressSpace };
}
