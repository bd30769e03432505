import type { FormatError } from "@gpu/binary";
import type { Attributes } from "../model/attributes.js";
import type { Attachments } from "../model/metadata.js";
import type { Module } from "../model/module.js";
import type { FunctionType, PointerType, Type } from "../model/types.js";
import type {
  Argument,
  CallingConvention,
  CallInst,
  Function,
  GlobalAlias,
  GlobalValue,
  GlobalVariable,
  Linkage,
  Value,
} from "../model/values.js";
import { resolveAttributes, type WrittenAttributes } from "./attributes.js";
import { readCalls } from "./calls.js";
import { resolveAttachments, type WrittenAttachments } from "./metadata.js";
import type { Names, WrittenParameter } from "./names.js";
import { Parser, type References } from "./parser.js";
import { readAliasee } from "./values.js";

/** What every global starts with. */
export interface Head {
  readonly names: Names;
  /** Of its name. */
  readonly offset: number;
  readonly module: Module;
  readonly name: string;
  readonly linkage: Linkage;
  readonly visibility: GlobalValue["visibility"];
}

/** What variables and functions share, as it is written. */
export interface WrittenObject {
  isDeclaration: boolean;
  addressSpace: number;
  alignment: number | undefined;
  section: string | undefined;
  attributes: WrittenAttributes;
  attachments: WrittenAttachments | undefined;
  readonly references: References;
}

export interface Signature {
  readonly valueType: FunctionType;
  readonly callingConvention: CallingConvention;
  readonly returnAttributes: Attributes;
  readonly parameters: readonly WrittenParameter[];
}

interface Span {
  readonly start: number;
  readonly end: number;
}

abstract class TextGlobal {
  readonly module: Module;
  readonly name: string;
  readonly linkage: Linkage;
  readonly visibility: GlobalValue["visibility"];
  abstract readonly valueType: Type;
  abstract readonly addressSpace: number;
  readonly #names: Names;
  readonly #offset: number;

  constructor(head: Head) {
    this.module = head.module;
    this.name = head.name;
    this.linkage = head.linkage;
    this.visibility = head.visibility;
    this.#names = head.names;
    this.#offset = head.offset;
  }

  error(problem: string): FormatError {
    return this.#names.source.error(problem, this.#offset);
  }

  get type(): PointerType {
    const pointee = this.#names.hasTypedPointers ? this.valueType : undefined;
    return { kind: "pointer", addressSpace: this.addressSpace, pointee };
  }

  protected get names(): Names {
    return this.#names;
  }
}

abstract class TextObject extends TextGlobal {
  readonly isDeclaration: boolean;
  readonly addressSpace: number;
  readonly alignment: number | undefined;
  readonly section: string | undefined;
  readonly #written: WrittenObject;
  #attributes: Attributes | undefined;
  #metadata: Attachments | undefined;
  #references: readonly GlobalValue[] | undefined;

  constructor(head: Head, written: WrittenObject) {
    super(head);
    this.isDeclaration = written.isDeclaration;
    this.addressSpace = written.addressSpace;
    this.alignment = written.alignment;
    this.section = written.section;
    this.#written = written;
  }

  get attributes(): Attributes {
    return (this.#attributes ??= resolveAttributes(this.#written.attributes));
  }

  get metadata(): Attachments {
    return (this.#metadata ??= resolveAttachments(this.names, this.#written.attachments));
  }

  get references(): readonly GlobalValue[] {
    if (this.#references) return this.#references;
    const globals = new Set<GlobalValue>();
    for (const { value } of this.#written.references) if (value) globals.add(value);
    return (this.#references = [...globals]);
  }
}

export class TextVariable extends TextObject implements GlobalVariable {
  readonly kind = "variable";

  constructor(
    head: Head,
    written: WrittenObject,
    readonly valueType: Type,
    readonly isConstant: boolean,
    readonly externallyInitialized: boolean,
  ) {
    super(head, written);
  }
}

export class TextFunction extends TextObject implements Function {
  readonly kind = "function";
  readonly #body: Span | undefined;
  /** A function, so that an undeclared intrinsic can take its signature from a call of itself. */
  readonly #signature: () => Signature;
  #parameters: readonly Argument[] | undefined;
  #calls: readonly CallInst[] | undefined;

  constructor(head: Head, written: WrittenObject, signature: () => Signature, body: Span | undefined) {
    super(head, written);
    this.#signature = signature;
    this.#body = body;
  }

  get valueType(): FunctionType {
    return this.#signature().valueType;
  }

  get callingConvention(): CallingConvention {
    return this.#signature().callingConvention;
  }

  get returnAttributes(): Attributes {
    return this.#signature().returnAttributes;
  }

  get parameters(): readonly Argument[] {
    return (this.#parameters ??= this.#signature().parameters.map(({ name, type, attributes }, index) => ({
      kind: "argument",
      function: this,
      index,
      name: this.isDeclaration ? "" : name,
      type,
      attributes,
    })));
  }

  get calls(): readonly CallInst[] {
    const body = this.#body;
    return (this.#calls ??= body ? readCalls(new Parser(this.names, body.start), body.end, this) : []);
  }
}

export class TextAlias extends TextGlobal implements GlobalAlias {
  readonly kind = "alias";
  readonly #offset: number;
  #target: ReturnType<typeof readAliasee> | undefined;

  constructor(
    head: Head,
    readonly valueType: Type,
    aliaseeOffset: number,
  ) {
    super(head);
    this.#offset = aliaseeOffset;
  }

  get aliasee(): Value {
    return this.target().aliasee;
  }

  get addressSpace(): number {
    return this.target().addressSpace;
  }

  private target(): ReturnType<typeof readAliasee> {
    return (this.#target ??= readAliasee(new Parser(this.names, this.#offset)));
  }
}
