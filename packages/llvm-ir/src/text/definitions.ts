import { NO_ATTRIBUTES } from "../model/attributes.js";
import type { Module } from "../model/module.js";
import type { Function, GlobalAlias, GlobalVariable, Linkage } from "../model/values.js";
import { readAttributes, readAttributesAndGroups, readCallingConvention } from "./attributes.js";
import { type Head, TextAlias, TextFunction, TextVariable, type WrittenObject } from "./globals.js";
import { IGNORED_PREFIXES } from "./keywords.js";
import { nameIn } from "./lexer.js";
import { skipAttachment } from "./metadata.js";
import type { ParameterList, WrittenParameter } from "./names.js";
import type { Parser } from "./parser.js";
import { readAddressSpace, readFunctionType, readType } from "./types.js";
import { atUntypedAliasee, skipConstant } from "./values.js";

const LINKAGES: readonly Linkage[] = [
  "external",
  "extern_weak",
  "available_externally",
  "linkonce",
  "linkonce_odr",
  "weak",
  "weak_odr",
  "common",
  "appending",
  "internal",
  "private",
];
const VISIBILITIES: readonly Head["visibility"][] = ["default", "hidden", "protected"];

function acceptOneOf<Word extends string>(parser: Parser, words: readonly Word[]): Word | undefined {
  if (!parser.at("word") || !words.includes(parser.text as Word)) return undefined;
  return parser.expect("word") as Word;
}

function skipIgnoredPrefixes(parser: Parser): void {
  while (parser.at("word") && IGNORED_PREFIXES.has(parser.text))
    if (parser.expect("word") === "thread_local" && parser.at("(")) parser.skipGroup();
}

function readPrefixes(parser: Parser): { linkage: Linkage | undefined; visibility: Head["visibility"] } {
  const linkage = acceptOneOf(parser, LINKAGES);
  skipIgnoredPrefixes(parser);
  const visibility = acceptOneOf(parser, VISIBILITIES) ?? "default";
  skipIgnoredPrefixes(parser);
  return { linkage, visibility };
}

export function plainObject(isDeclaration: boolean): WrittenObject {
  return {
    isDeclaration,
    addressSpace: 0,
    alignment: undefined,
    section: undefined,
    attributes: { own: NO_ATTRIBUTES, groups: [] },
    attachments: undefined,
    references: [],
  };
}

/** Reads one of what follows a variable's initialiser or a function's attributes, if there is one. */
function acceptProperty(parser: Parser, written: WrittenObject): boolean {
  if (parser.acceptWord("section")) written.section = parser.string() || undefined;
  else if (parser.acceptWord("align")) written.alignment = parser.unsigned();
  else if (parser.acceptWord("comdat")) {
    if (parser.at("(")) parser.skipGroup();
  } else if (acceptOneOf(parser, ["partition", "gc", "code_model"])) parser.string();
  else if (acceptOneOf(parser, ["prefix", "prologue", "personality"])) {
    readType(parser);
    skipConstant(parser);
  } else return false;
  return true;
}

function readProperties(parser: Parser, written: WrittenObject): void {
  while (parser.accept(",")) {
    if (parser.at("!name")) written.attachments = skipAttachment(parser, written.attachments);
    // Any other word is a flag, such as `no_sanitize_address`.
    else if (!acceptProperty(parser, written)) parser.expect("word", "a property");
  }
}

/** `@name = …` */
export function readVariableOrAlias(parser: Parser, module: Module): GlobalVariable | GlobalAlias {
  const { names, start } = parser;
  const key = parser.expect("@name");
  parser.expect("=");
  const { linkage, visibility } = readPrefixes(parser);
  const head = { names, offset: start, module, name: nameIn(key), linkage: linkage ?? "external", visibility };
  const written = plainObject(linkage === "external" || linkage === "extern_weak");
  const global = acceptOneOf(parser, ["alias", "ifunc"])
    ? readAlias(parser, head, written)
    : readVariable(parser, head, written);
  names.globals.define(key, start, global);
  return global;
}

function readAlias(parser: Parser, head: Head, ignored: WrittenObject): GlobalAlias {
  const valueType = readType(parser);
  parser.expect(",");
  const alias = new TextAlias(head, valueType, parser.start);
  if (!atUntypedAliasee(parser)) readType(parser);
  skipConstant(parser);
  readProperties(parser, ignored);
  return alias;
}

function readVariable(parser: Parser, head: Head, written: WrittenObject): GlobalVariable {
  written.addressSpace = readAddressSpace(parser) ?? 0;
  const externallyInitialized = parser.acceptWord("externally_initialized");
  const isConstant = parser.acceptWord("constant");
  if (!isConstant && !parser.acceptWord("global")) throw parser.unexpected('"global", "constant" or "alias"');
  const valueType = readType(parser);
  if (!written.isDeclaration) skipConstant(parser, written.references);
  readProperties(parser, written);
  written.attributes = readAttributesAndGroups(parser);
  return new TextVariable(head, written, valueType, isConstant, externallyInitialized);
}

/** `align 8` reads like an attribute, but of a function it is none. */
function readFunctionAttributes(parser: Parser, written: WrittenObject): void {
  const { own, groups } = readAttributesAndGroups(parser);
  const alignment = own.keywords.get("align");
  written.attributes = { own, groups };
  if (typeof alignment !== "number") return;
  written.alignment = alignment;
  const keywords = new Map([...own.keywords].filter(([name]) => name !== "align"));
  written.attributes = { own: { keywords, strings: own.strings }, groups };
}

/** The instances of a template mostly have the same list, so each spelling is parsed once. */
function readParameters(parser: Parser): ParameterList {
  const { names, source, start } = parser;
  if (!parser.at("(")) throw parser.unexpected('"("');
  const text = source.text(start, parser.skipGroup());
  let list = names.parameterLists.get(text);
  if (list) return list;
  parser.seek(start);
  const parameters: WrittenParameter[] = [];
  const { parameters: types, variadic } = readFunctionType(parser, { kind: "void" }, (type) => {
    const attributes = readAttributes(parser);
    parameters.push({ type, attributes, name: parser.at("%name") ? nameIn(parser.expect("%name")) : "" });
  });
  names.parameterLists.set(text, (list = { parameters, types, variadic }));
  return list;
}

/** From after `define` or `declare`. The body is passed over. */
export function readFunction(parser: Parser, module: Module, isDeclaration: boolean): Function {
  const { names } = parser;
  const written = plainObject(isDeclaration);
  const skipAttachments = (): void => {
    while (parser.at("!name")) written.attachments = skipAttachment(parser, written.attachments);
  };
  if (isDeclaration) skipAttachments();
  const { linkage = "external", visibility } = readPrefixes(parser);
  const callingConvention = readCallingConvention(parser);
  const returnAttributes = readAttributes(parser);
  const returns = readType(parser);
  const { start } = parser;
  const key = parser.expect("@name", "the name of a function");
  const { parameters, types, variadic } = readParameters(parser);
  const valueType = names.place({ kind: "function", returns, parameters: types, variadic } as const, start);
  skipIgnoredPrefixes(parser);
  written.addressSpace = readAddressSpace(parser) ?? names.addressSpaces.get("P") ?? 0;
  readFunctionAttributes(parser, written);
  while (acceptProperty(parser, written));
  if (!isDeclaration) skipAttachments();

  if (!isDeclaration && !parser.at("{")) throw parser.unexpected("the body of the function");
  const body = isDeclaration ? undefined : { start: parser.start, end: parser.skipGroup(written.references) };
  const signature = { valueType, callingConvention, returnAttributes, parameters };
  const head = { names, offset: start, module, name: nameIn(key), linkage, visibility };
  const result = new TextFunction(head, written, () => signature, body);
  names.globals.define(key, start, result);
  return result;
}
