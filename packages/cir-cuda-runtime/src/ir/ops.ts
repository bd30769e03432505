// One small typed IR for host code, shaped after ClangIR. Calling conventions are the printers' business.
import type { FunctionType, IrType } from "./types.js";

/** The result of one operation, or a parameter. It is visible in the rest of its block, nested blocks included. */
export interface Value {
  /** Unique in its function. */
  readonly id: number;
  readonly type: IrType;
  /** A hint for readers, and a C identifier. */
  readonly name?: string | undefined;
}

export type Op =
  /** An integer, a bool, or with 0 a null pointer. */
  | { readonly op: "const"; readonly result: Value; readonly value: bigint }
  /** The result points to the new storage. */
  | { readonly op: "alloca"; readonly result: Value; readonly alignment: number }
  | { readonly op: "load"; readonly result: Value; readonly address: Value }
  | { readonly op: "store"; readonly value: Value; readonly address: Value }
  /** The address of a variable or a function. */
  | { readonly op: "get_global"; readonly result: Value; readonly global: SymbolOp }
  /** The address of an element of the array that `array` points to. */
  | { readonly op: "get_element"; readonly result: Value; readonly array: Value; readonly index: number }
  | { readonly op: "get_member"; readonly result: Value; readonly record: Value; readonly index: number }
  | {
      readonly op: "cast";
      readonly result: Value;
      readonly kind: "bitcast" | "integral" | "int_to_bool" | "ptr_to_bool";
      readonly operand: Value;
    }
  /** Of two integers of one type, by their signedness. */
  | {
      readonly op: "cmp";
      readonly result: Value;
      readonly predicate: "eq" | "ne" | "gt";
      readonly left: Value;
      readonly right: Value;
    }
  /** A `Value` as the callee is a pointer to a function. */
  | {
      readonly op: "call";
      readonly result: Value | undefined;
      readonly callee: FuncOp | Value;
      readonly args: readonly Value[];
    }
  | { readonly op: "if"; readonly condition: Value; readonly then: readonly Op[]; readonly else: readonly Op[] }
  /** Only last in a block. A function's body ends with one. */
  | { readonly op: "return"; readonly value: Value | undefined };

export type Constant =
  | { readonly kind: "zero" }
  | { readonly kind: "int"; readonly value: bigint }
  /** For an array of `BYTE` or `CHAR`. A string includes its NUL. */
  | { readonly kind: "bytes"; readonly bytes: Uint8Array }
  /** Converted to whichever pointer type it initialises. */
  | { readonly kind: "address"; readonly global: SymbolOp }
  | { readonly kind: "record"; readonly fields: readonly Constant[] };

/** `cir::GlobalLinkageKind`. */
export type GlobalLinkageKind = "external" | "internal" | "private" | "linkonce_odr";

interface Symbol {
  /** The linker's name. It can hold any character but NUL, so each printer must escape it. */
  readonly name: string;
  linkage: GlobalLinkageKind;
  /** Set on what callers are meant to use, which the C header declares under this comment. */
  summary?: string | undefined;
}

export interface FuncOp extends Symbol {
  readonly kind: "func";
  readonly type: FunctionType;
  readonly parameters: readonly Value[];
  /** Undefined for a declaration, such as that of a function of the runtime. */
  body: Op[] | undefined;
  /** It runs before `main`. */
  isConstructor?: boolean;
  /** On a stub, the kernel's name in the image. */
  kernelName?: string;
}

export interface GlobalOp extends Symbol {
  readonly kind: "global";
  readonly type: IrType;
  /** Undefined for a declaration. */
  initializer: Constant | undefined;
  readonly isConstant: boolean;
  readonly section?: string | undefined;
  readonly alignment?: number | undefined;
}

export type SymbolOp = FuncOp | GlobalOp;

export type Language = "cuda" | "hip";

export interface ModuleOp {
  readonly language: Language;
  /** In any order: one may refer to a later one. */
  readonly symbols: readonly SymbolOp[];
}

export function isDefined(symbol: SymbolOp): boolean {
  return (symbol.kind === "func" ? symbol.body : symbol.initializer) !== undefined;
}

/** Whether other modules cannot see it. */
export function isLocal({ linkage }: Pick<SymbolOp, "linkage">): boolean {
  return linkage === "internal" || linkage === "private";
}
