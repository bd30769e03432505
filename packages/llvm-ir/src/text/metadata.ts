import {
  type Attachments,
  type Metadata,
  type MetadataNode,
  type MetadataTuple,
  NO_ATTACHMENTS,
} from "../model/metadata.js";
import type { Names } from "./names.js";
import { Parser } from "./parser.js";
import { readType } from "./types.js";
import { readValue } from "./values.js";

/** By kind: where the attached node is written. */
export type WrittenAttachments = Map<string, number>;

/** Reading the operands on first use ends cycles, and keeps a long chain of nodes off the stack. */
class NumberedTuple implements MetadataTuple {
  readonly kind = "tuple";
  readonly #names: Names;
  readonly #offset: number;
  #operands: MetadataTuple["operands"] | undefined;

  constructor(
    readonly distinct: boolean,
    parser: Parser,
  ) {
    this.#names = parser.names;
    this.#offset = parser.start;
  }

  get operands(): MetadataTuple["operands"] {
    return (this.#operands ??= readOperands(new Parser(this.#names, this.#offset)));
  }
}

function numberedNode(names: Names, id: number, use: number): MetadataNode {
  let node = names.nodes.get(id);
  if (node) return node;
  const parser = new Parser(names, names.nodeOffset(id, use));
  const distinct = parser.acceptWord("distinct");
  node = parser.accept("!") ? new NumberedTuple(distinct, parser) : { kind: "specialized", name: parser.text };
  names.nodes.set(id, node);
  return node;
}

function readOperands(parser: Parser): MetadataTuple["operands"] {
  parser.expect("{");
  return parser.nested(() => parser.list("}", () => readOperand(parser)));
}

function readOperand(parser: Parser): Metadata | undefined {
  if (parser.acceptWord("null")) return undefined;
  if (parser.at("!number") || parser.at("!name")) return readNode(parser);
  if (!parser.accept("!")) return { kind: "value", value: readValue(parser, readType(parser)) };
  if (parser.at("string")) return { kind: "string", text: parser.string() };
  return { kind: "tuple", distinct: false, operands: readOperands(parser) };
}

/** A reference to a node, or one written in place. */
export function readNode(parser: Parser): MetadataNode {
  const { id, start, text } = parser;
  if (parser.accept("!number")) return numberedNode(parser.names, id, start);
  if (parser.accept("!")) return { kind: "tuple", distinct: false, operands: readOperands(parser) };
  skipNode(parser);
  return { kind: "specialized", name: text };
}

function skipNode(parser: Parser): void {
  const { id, start } = parser;
  if (parser.accept("!number")) return parser.names.useNode(id, start);
  if (!parser.at("!") && !parser.at("!name")) throw parser.unexpected("metadata");
  const open = parser.at("!") ? "{" : "(";
  parser.next();
  if (!parser.at(open)) throw parser.unexpected(`"${open}"`);
  parser.skipGroup();
}

/** Notes where `!0 = …` is, and passes it. */
export function indexNode(parser: Parser): void {
  const { names, id, start } = parser;
  if (names.nodeOffsets[id] !== undefined) throw parser.source.error(`!${id} is defined twice`, start);
  parser.next();
  parser.expect("=");
  names.nodeOffsets[id] = parser.start;
  parser.acceptWord("distinct");
  if (parser.at("!number")) throw parser.unexpected("a node");
  skipNode(parser);
}

/** Passes `!kind !0`, and adds it to the others, if there are any. */
export function skipAttachment(parser: Parser, others: WrittenAttachments | undefined): WrittenAttachments | undefined {
  const kind = parser.expect("!name", "a kind of metadata");
  const { start } = parser;
  skipNode(parser);
  return kind === "dbg" ? others : (others ?? new Map<string, number>()).set(kind, start);
}

export function resolveAttachments(names: Names, written: WrittenAttachments | undefined): Attachments {
  if (!written) return NO_ATTACHMENTS;
  return new Map([...written].map(([kind, offset]) => [kind, readNode(new Parser(names, offset))]));
}
