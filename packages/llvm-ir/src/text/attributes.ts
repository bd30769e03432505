import { type Attributes, type AttributeValue, NO_ATTRIBUTES } from "../model/attributes.js";
import { callingConventionName } from "../model/calling-conventions.js";
import type { CallingConvention } from "../model/values.js";
import { ENDS_ATTRIBUTES, HEX_INTEGER, NUMBER_ATTRIBUTES, TYPE_ATTRIBUTES } from "./keywords.js";
import type { Entry } from "./names.js";
import type { Parser } from "./parser.js";
import { readType, startsType } from "./types.js";

/** Attributes as written, with groups that may be defined further on. */
export interface WrittenAttributes {
  readonly own: Attributes;
  readonly groups: readonly Entry<Attributes>[];
}

/** Named by their form, so that those of later releases are read too. */
const CALLING_CONVENTION = /cc$|^(ptx|spir|amdgpu|aarch64)_/;

function readAttributeValue(parser: Parser, name: string): AttributeValue {
  if (NUMBER_ATTRIBUTES.has(name)) {
    const parenthesized = parser.accept("(");
    parser.accept("=");
    const value = parser.unsigned();
    if (parenthesized) parser.expect(")");
    return value;
  }
  if (!parser.at("(")) return true;
  if (TYPE_ATTRIBUTES.has(name)) {
    parser.next();
    const type = readType(parser);
    parser.expect(")");
    return type;
  }
  const start = parser.end;
  return parser.source.text(start, parser.skipGroup() - 1).trim();
}

function isAttribute(word: string): boolean {
  return !ENDS_ATTRIBUTES.has(word) && !startsType(word) && !HEX_INTEGER.test(word);
}

/** Reads as many attributes as there are. References to groups are allowed only if there is a list for them. */
export function readAttributes(parser: Parser, groups?: Entry<Attributes>[]): Attributes {
  let keywords: Map<string, AttributeValue> | undefined;
  let strings: Map<string, string> | undefined;
  let key: string | undefined = "";
  for (;;) {
    if (parser.at("word") && isAttribute(parser.text)) {
      const name = parser.expect("word");
      const value = readAttributeValue(parser, name);
      (keywords ??= new Map()).set(name, value);
      if (key !== undefined)
        key = value === true ? `${key} ${name}` : typeof value === "number" ? `${key} ${name}=${value}` : undefined;
    } else if (parser.at("string")) {
      (strings ??= new Map()).set(parser.string(), parser.accept("=") ? parser.string() : "");
    } else if (groups && parser.at("#number")) {
      const { names, id, start } = parser;
      groups.push(names.attributeGroups.use(id, start));
      parser.next();
    } else break;
  }
  if (!keywords && !strings) return NO_ATTRIBUTES;
  const attributes = { keywords: keywords ?? NO_ATTRIBUTES.keywords, strings: strings ?? NO_ATTRIBUTES.strings };
  if (key === undefined || strings) return attributes;
  const { attributeSets } = parser.names;
  const known = attributeSets.get(key);
  if (!known) attributeSets.set(key, attributes);
  return known ?? attributes;
}

export function readAttributesAndGroups(parser: Parser): WrittenAttributes {
  const groups: Entry<Attributes>[] = [];
  return { own: readAttributes(parser, groups), groups };
}

/** Where they differ, a group overrides what is written in place, as in LLVM. */
export function resolveAttributes({ own, groups }: WrittenAttributes): Attributes {
  if (own === NO_ATTRIBUTES && groups.length <= 1) return groups[0]?.value ?? NO_ATTRIBUTES;
  const parts = [own, ...groups.map(({ value }) => value ?? NO_ATTRIBUTES)];
  return {
    keywords: new Map(parts.flatMap(({ keywords }) => [...keywords])),
    strings: new Map(parts.flatMap(({ strings }) => [...strings])),
  };
}

/** `#0 = { … }` */
export function readAttributeGroup(parser: Parser): void {
  const { id, start } = parser;
  parser.expect("#number", "the number of a group");
  parser.expect("=");
  parser.expect("{");
  parser.names.attributeGroups.define(id, start, readAttributes(parser));
  parser.expect("}");
}

export function readCallingConvention(parser: Parser): CallingConvention {
  if (!parser.at("word")) return "ccc";
  if (parser.acceptWord("cc")) return callingConventionName(parser.unsigned());
  if (/^cc\d+$/.test(parser.text)) return callingConventionName(Number(parser.expect("word").slice(2)));
  if (!CALLING_CONVENTION.test(parser.text)) return "ccc";
  const { start } = parser;
  const name = parser.expect("word");
  // As in `riscv_vls_cc(32)`.
  return parser.at("(") ? parser.source.text(start, parser.skipGroup()) : name;
}
