import type { FormatError } from "@gpu/binary";
import type { Attributes } from "./attributes.js";
import type { Attachments } from "./metadata.js";
import type { Module } from "./module.js";
import type { FunctionType, PointerType, Type } from "./types.js";

export type Linkage =
  | "external"
  | "extern_weak"
  | "available_externally"
  | "linkonce"
  | "linkonce_odr"
  | "weak"
  | "weak_odr"
  | "common"
  | "appending"
  | "internal"
  | "private";

/** As text spells it: `ccc`, `ptx_kernel`, `amdgpu_kernel`. One without a name is `cc` and its number, as in `cc200`. */
export type CallingConvention = string;

interface Global {
  readonly module: Module;
  /** Without the `@`. Empty for a numbered one. */
  readonly name: string;
  readonly linkage: Linkage;
  readonly visibility: "default" | "hidden" | "protected";
  readonly addressSpace: number;
  /** Of its address. */
  readonly type: PointerType;
  /** Makes an error with the place of its definition or declaration. */
  error(problem: string): FormatError;
}

interface GlobalObject extends Global {
  /** It has no body or initialiser here. */
  readonly isDeclaration: boolean;
  readonly alignment: number | undefined;
  readonly section: string | undefined;
  readonly attributes: Attributes;
  readonly metadata: Attachments;
}

export interface GlobalVariable extends GlobalObject {
  readonly kind: "variable";
  readonly valueType: Type;
  readonly isConstant: boolean;
  readonly externallyInitialized: boolean;
  /** The globals that its initialiser names, each once. The initialiser itself is not kept. */
  readonly references: readonly GlobalValue[];
}

/** What needs the body (`calls`, `references`, and in bitcode `metadata` and the parameters' names) is read on first use. */
export interface Function extends GlobalObject {
  readonly kind: "function";
  readonly valueType: FunctionType;
  readonly callingConvention: CallingConvention;
  readonly parameters: readonly Argument[];
  readonly returnAttributes: Attributes;
  /** `call`, `invoke` and `callbr`, in order. */
  readonly calls: readonly CallInst[];
  /** The globals that its instructions name, also as callees or inside constants, each once. Metadata does not count. */
  readonly references: readonly GlobalValue[];
}

/** An alias, or an `ifunc`. */
export interface GlobalAlias extends Global {
  readonly kind: "alias";
  readonly valueType: Type;
  readonly aliasee: Value;
}

export type GlobalValue = GlobalVariable | Function | GlobalAlias;

export interface Argument {
  readonly kind: "argument";
  readonly function: Function;
  /** From 0. */
  readonly index: number;
  /** Without the `%`. Empty for a numbered one, and in a declaration. */
  readonly name: string;
  readonly type: Type;
  readonly attributes: Attributes;
}

export interface CallInst {
  readonly kind: "call";
  /** The function that holds it. */
  readonly function: Function;
  /** As written: a function, a cast of one, inline assembly, or a computed pointer. */
  readonly callee: Value;
  readonly functionType: FunctionType;
  readonly callingConvention: CallingConvention;
  readonly attributes: Attributes;
  readonly returnAttributes: Attributes;
  /** One for each argument. */
  readonly parameterAttributes: readonly Attributes[];
  readonly metadata: Attachments;
}

/** Of constants, only integers and pointer casts are taken apart. */
export type Constant =
  /** Signed, except that `i1 true` is 1. */
  | { readonly kind: "integer"; readonly bits: number; readonly value: bigint }
  | {
      readonly kind: "cast";
      readonly operation: "bitcast" | "addrspacecast";
      readonly operand: Value;
      readonly type: Type;
    }
  | { readonly kind: "constant"; readonly type: Type };

export type Value =
  | GlobalValue
  | Argument
  | CallInst
  | Constant
  | { readonly kind: "asm"; readonly text: string; readonly constraints: string }
  /** As a callee, an argument or the result of an instruction. */
  | { readonly kind: "local" };

export const LOCAL: Value = { kind: "local" };

export function integerConstant(bits: number, value: bigint): Constant {
  return { kind: "integer", bits, value: bits === 1 ? value & 1n : BigInt.asIntN(bits, value) };
}
