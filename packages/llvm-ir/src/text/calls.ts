import type { Attributes } from "../model/attributes.js";
import type { Type } from "../model/types.js";
import type { CallInst, Function } from "../model/values.js";
import { readAttributes, readAttributesAndGroups, readCallingConvention, resolveAttributes } from "./attributes.js";
import { CALL_FLAGS } from "./keywords.js";
import { continuesToken } from "./lexer.js";
import { resolveAttachments, skipAttachment, type WrittenAttachments } from "./metadata.js";
import type { Parser } from "./parser.js";
import type { Source } from "./source.js";
import { readAddressSpace, readFunctionType, readType } from "./types.js";
import { readValue } from "./values.js";

const OPCODES = new Set(["call", "callbr", "invoke"]);
/** The first four bytes of the opcodes, as numbers. */
const CALL = 0x63616c6c;
const INVO = 0x696e766f;

function skipArgument(parser: Parser): void {
  while (!parser.at(",") && !parser.at(")")) {
    if (parser.at("end") || parser.at("}")) throw parser.unexpected('"," or ")"');
    if (parser.atGroup()) parser.skipGroup();
    else parser.next();
  }
}

function skipLabel(parser: Parser, lead: string): void {
  parser.expectWord(lead);
  parser.expectWord("label");
  parser.expect("%name", "a label");
}

/** From after the opcode. */
function readCall(parser: Parser, opcode: string, caller: Function): CallInst {
  const { names } = parser;
  while (parser.at("word") && CALL_FLAGS.has(parser.text)) parser.next();
  const callingConvention = readCallingConvention(parser);
  const returnAttributes = readAttributes(parser);
  const addressSpace = readAddressSpace(parser) ?? caller.addressSpace;
  const stated = readType(parser);

  // The callee's type follows from the arguments, so it is read after them.
  const calleeStart = parser.start;
  readValue(parser, stated);
  const parameterAttributes: Attributes[] = [];
  const implied = readFunctionType(parser, stated, () => {
    parameterAttributes.push(readAttributes(parser));
    if (parser.at(",") || parser.at(")")) throw parser.unexpected("a value");
    skipArgument(parser);
  });
  const functionType = stated.kind === "function" ? stated : implied;
  const calleeType: Type = {
    kind: "pointer",
    addressSpace,
    pointee: names.hasTypedPointers ? functionType : undefined,
  };
  const argumentsEnd = parser.start;
  parser.seek(calleeStart);
  const callee = readValue(parser, calleeType);
  parser.seek(argumentsEnd);

  const attributes = resolveAttributes(readAttributesAndGroups(parser));
  // Operand bundles.
  if (parser.at("[")) parser.skipGroup();
  if (opcode !== "call") skipLabel(parser, "to");
  if (opcode === "invoke") skipLabel(parser, "unwind");
  if (opcode === "callbr") parser.skipGroup();
  let attachments: WrittenAttachments | undefined;
  while (parser.accept(",")) attachments = skipAttachment(parser, attachments);
  return {
    kind: "call",
    function: caller,
    callee,
    functionType,
    callingConvention,
    attributes,
    returnAttributes,
    parameterAttributes,
    metadata: resolveAttachments(names, attachments),
  };
}

/** Where the next token that starts as an opcode does is, or `end`. To make every token on the way would take far longer. */
function nextCandidate(source: Source, from: number, end: number): number {
  const { bytes } = source;
  let lastFour = 0;
  for (let at = from; at < end; at++) {
    const byte = bytes[at] ?? 0;
    lastFour = (lastFour << 8) | byte;
    if (lastFour === CALL || lastFour === INVO) {
      if (!continuesToken(bytes[at - 4] ?? 0)) return at - 3;
    } else if (byte === 0x22) at = source.closingQuote(at);
    else if (byte === 0x3b || byte === 0x2f) at = Math.max(source.commentEnd(at) - 1, at);
  }
  return end;
}

/** Reads the calls from where the parser stands to `end`. No other instruction has their opcodes among its words. */
export function readCalls(parser: Parser, end: number, caller: Function): CallInst[] {
  const calls: CallInst[] = [];
  for (let at; (at = nextCandidate(parser.source, parser.start, end)) < end;) {
    parser.seek(at);
    const { kind, text } = parser;
    parser.next();
    if (kind === "word" && OPCODES.has(text)) calls.push(readCall(parser, text, caller));
  }
  return calls;
}
