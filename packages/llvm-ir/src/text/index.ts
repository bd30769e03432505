/**
 * One pass over the top level makes every type and global, and notes each name that is used, also in the bodies, initialisers
 * and metadata that it passes over. Then the names are checked. Attribute groups, metadata and calls are read on first use.
 */
import { FormatError } from "@gpu/binary";
import { DataLayout } from "../data-layout.js";
import type { MetadataNode } from "../model/metadata.js";
import type { Module } from "../model/module.js";
import type { StructType } from "../model/types.js";
import type { Function, GlobalAlias, GlobalVariable } from "../model/values.js";
import { readAttributeGroup } from "./attributes.js";
import { readFunction, readVariableOrAlias } from "./definitions.js";
import { declareIntrinsics } from "./intrinsics.js";
import { indexNode, readNode } from "./metadata.js";
import { Names } from "./names.js";
import { Parser } from "./parser.js";
import { Source } from "./source.js";
import { readTypeDefinition } from "./types.js";

class TextModule implements Module {
  sourceFileName: string | undefined;
  triple: string | undefined;
  readonly types = new Map<string, StructType>();
  readonly globals: GlobalVariable[] = [];
  readonly aliases: GlobalAlias[] = [];
  readonly functions: Function[] = [];
  readonly namedMetadata = new Map<string, MetadataNode[]>();

  constructor(public dataLayout: DataLayout) {}
}

function readAssignedString(parser: Parser): string {
  parser.expect("=");
  return parser.string();
}

function readDataLayout(parser: Parser): DataLayout {
  parser.expect("=");
  const { start } = parser;
  const text = parser.string();
  for (const [, letter = "", space] of text.matchAll(/(?:^|-)([AGP])(\d+)/g))
    parser.names.addressSpaces.set(letter, Number(space));
  try {
    return new DataLayout(text, parser.names.locateType);
  } catch (error) {
    throw error instanceof FormatError ? parser.source.error(error.message, start + 1 + error.offset) : error;
  }
}

/** The order is the first list in braces after a comma. */
function skipUseListOrder(parser: Parser): void {
  while (!(parser.accept(",") && parser.at("{"))) {
    if (parser.at("end")) throw parser.unexpected("an order of uses");
    if (parser.atGroup()) parser.skipGroup();
    else parser.next();
  }
  parser.skipGroup();
}

function readKeywordEntity(parser: Parser, module: TextModule): void {
  if (parser.acceptWord("define")) module.functions.push(readFunction(parser, module, false));
  else if (parser.acceptWord("declare")) module.functions.push(readFunction(parser, module, true));
  else if (parser.acceptWord("attributes")) readAttributeGroup(parser);
  else if (parser.acceptWord("source_filename")) module.sourceFileName = readAssignedString(parser) || undefined;
  else if (parser.acceptWord("target")) {
    if (parser.acceptWord("triple")) module.triple = readAssignedString(parser) || undefined;
    else if (parser.acceptWord("datalayout")) module.dataLayout = readDataLayout(parser);
    else throw parser.unexpected('"triple" or "datalayout"');
  } else if (parser.acceptWord("module")) {
    parser.expectWord("asm");
    parser.string();
  } else if (parser.acceptWord("deplibs")) {
    parser.expect("=");
    parser.skipGroup();
  } else if (parser.acceptWord("uselistorder") || parser.acceptWord("uselistorder_bb")) skipUseListOrder(parser);
  else throw parser.unexpected("a definition or a declaration");
}

/** `^0 = module: (…)` or `^1 = flags: 8` */
function skipSummaryEntry(parser: Parser): void {
  parser.next();
  parser.unsigned();
  parser.expect("=");
  parser.expect("label", "a kind of summary");
  if (!parser.accept("number")) parser.skipGroup();
}

/** `namedLists` collects the name and offset of named metadata, whose nodes come after it. */
function readEntity(parser: Parser, module: TextModule, namedLists: [string, number][]): void {
  switch (parser.kind) {
    case "!number":
      return indexNode(parser);
    case "!name": {
      const name = parser.expect("!name");
      parser.expect("=");
      parser.expect("!");
      namedLists.push([name, parser.start]);
      parser.skipGroup();
      return;
    }
    case "@name": {
      const global = readVariableOrAlias(parser, module);
      if (global.kind === "alias") module.aliases.push(global);
      else module.globals.push(global);
      return;
    }
    case "%name": {
      const type = readTypeDefinition(parser);
      if (type.kind === "struct" && type.name !== undefined) module.types.set(type.name, type);
      return;
    }
    case "$name":
      parser.next();
      parser.expect("=");
      parser.expectWord("comdat");
      parser.expect("word", "a kind of comdat");
      return;
    case "^":
      return skipSummaryEntry(parser);
    default:
      return readKeywordEntity(parser, module);
  }
}

export function readText(bytes: Uint8Array): Module {
  const source = new Source(bytes);
  const names = new Names(source);
  const parser = new Parser(names, source.start);
  const module = new TextModule(new DataLayout("", names.locateType));
  const namedLists: [string, number][] = [];
  do readEntity(parser, module, namedLists);
  while (!parser.at("end"));

  names.complete();
  for (const intrinsic of declareIntrinsics(names, module)) module.functions.push(intrinsic);
  for (const [name, offset] of namedLists) {
    const nodes = module.namedMetadata.get(name) ?? [];
    module.namedMetadata.set(name, nodes);
    parser.seek(offset);
    parser.expect("{");
    parser.list("}", () => nodes.push(readNode(parser)));
  }
  return module;
}
