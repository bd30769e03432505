import { isScalar, type TypeLocator } from "../data-layout.js";
import type { Attributes } from "../model/attributes.js";
import type { MetadataNode } from "../model/metadata.js";
import type { OpenStruct, Type } from "../model/types.js";
import type { Argument, GlobalValue } from "../model/values.js";
import { spelling } from "./lexer.js";
import type { Source } from "./source.js";

/** A name may be used before it is defined. Each has one entry from the first time that it is seen. */
export interface Entry<T> {
  readonly firstUse: number;
  value: T | undefined;
}

class NameTable<Key, T> {
  readonly entries = new Map<Key, Entry<T>>();

  constructor(
    private readonly source: Source,
    private readonly spell: (key: Key) => string,
  ) {}

  use(key: Key, offset: number): Entry<T> {
    let entry = this.entries.get(key);
    if (!entry) this.entries.set(key, (entry = { firstUse: offset, value: undefined }));
    return entry;
  }

  define(key: Key, offset: number, value: T): void {
    const entry = this.use(key, offset);
    if (entry.value !== undefined) throw this.source.error(`${this.spell(key)} is defined twice`, offset);
    entry.value = value;
  }

  get(key: Key, offset: number): T {
    const value = this.entries.get(key)?.value;
    if (value === undefined) throw this.source.undefinedName(this.spell(key), offset);
    return value;
  }

  checkDefined(): void {
    for (const [key, { firstUse }] of this.entries) this.get(key, firstUse);
  }
}

export type WrittenParameter = Pick<Argument, "name" | "type" | "attributes">;

export interface ParameterList {
  readonly parameters: readonly WrittenParameter[];
  readonly types: readonly Type[];
  readonly variadic: boolean;
}

/** What one module defines and uses. */
export class Names {
  readonly globals: NameTable<string, GlobalValue>;
  readonly types: NameTable<string, Type>;
  readonly attributeGroups: NameTable<number, Attributes>;
  /** Structs that were used ahead of their definitions, which fill them in. */
  readonly openStructs = new Map<string, OpenStruct>();
  /** By their text. */
  readonly parameterLists = new Map<string, ParameterList>();
  readonly scalarTypes = new Map<string, Type>();
  /** By their words and numbers, for those that have nothing else. Most arguments of calls have one of a few. */
  readonly attributeSets = new Map<string, Attributes>();
  /** By number: where a node is written, and the node once it has been reached. */
  readonly nodeOffsets: (number | undefined)[] = [];
  readonly nodes = new Map<number, MetadataNode>();
  /** Those that the data layout gives to allocas (A), globals (G) and code (P). */
  readonly addressSpaces = new Map<string, number>();
  /** Set by the first `*`. */
  hasTypedPointers = false;
  /** The top level has been read, so a name that is unknown now stays so. */
  isComplete = false;
  private highestNode = -1;
  private highestNodeUse = 0;
  /** The types that may turn out to have no size, and where each is written. Only an error looks one up. */
  private readonly placedTypes: Type[] = [];
  private readonly typeOffsets: number[] = [];

  constructor(readonly source: Source) {
    this.globals = new NameTable(source, (key) => spelling("@", key));
    this.types = new NameTable(source, (key) => spelling("%", key));
    this.attributeGroups = new NameTable(source, (id) => `#${id}`);
  }

  /** Notes where a type is written, and returns it. */
  place<T extends Type>(type: T, offset: number): T {
    if (isScalar(type)) return type;
    this.placedTypes.push(type);
    this.typeOffsets.push(offset);
    return type;
  }

  readonly locateType: TypeLocator = (type, problem) => {
    const offset = this.typeOffsets[this.placedTypes.indexOf(type)];
    return offset === undefined ? undefined : this.source.error(problem, offset);
  };

  /** There are millions of uses, so only the highest is kept: its node is the first that a cut-off file loses. */
  useNode(id: number, offset: number): void {
    if (id <= this.highestNode) return;
    this.highestNode = id;
    this.highestNodeUse = offset;
  }

  nodeOffset(id: number, use: number): number {
    const offset = this.nodeOffsets[id];
    if (offset === undefined) throw this.source.undefinedName(`!${id}`, use);
    return offset;
  }

  /** Of all but globals, of which intrinsics need no declaration. */
  complete(): void {
    this.isComplete = true;
    this.types.checkDefined();
    this.attributeGroups.checkDefined();
    if (this.highestNode >= 0) this.nodeOffset(this.highestNode, this.highestNodeUse);
  }
}
