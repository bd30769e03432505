export type SimpleTypeName =
  | "void"
  | "half"
  | "bfloat"
  | "float"
  | "double"
  | "x86_fp80"
  | "fp128"
  | "ppc_fp128"
  | "x86_mmx"
  | "x86_amx"
  | "label"
  | "metadata"
  | "token";

export interface PointerType {
  readonly kind: "pointer";
  readonly addressSpace: number;
  /** Only the typed pointers of LLVM 14 and older have one. It can lead back to a struct that holds this pointer. */
  readonly pointee: Type | undefined;
}

export interface StructType {
  readonly kind: "struct";
  /** Without the `%`. A literal struct has none, nor has a numbered one. */
  readonly name: string | undefined;
  readonly packed: boolean;
  /** Undefined for an opaque struct. */
  readonly elements: readonly Type[] | undefined;
}

/** A struct that is used before its definition, which fills it in. */
export type OpenStruct = { -readonly [Field in keyof StructType]: StructType[Field] };

export function openStruct(name?: string): OpenStruct {
  return { kind: "struct", name, packed: false, elements: undefined };
}

export interface FunctionType {
  readonly kind: "function";
  readonly returns: Type;
  readonly parameters: readonly Type[];
  readonly variadic: boolean;
}

/** A named struct is one object wherever it is used. Other types are compared by structure. */
export type Type =
  | { readonly kind: SimpleTypeName }
  | { readonly kind: "integer"; readonly bits: number }
  | PointerType
  | { readonly kind: "array"; readonly length: number; readonly element: Type }
  | { readonly kind: "vector"; readonly length: number; readonly scalable: boolean; readonly element: Type }
  | StructType
  | FunctionType
  | {
      readonly kind: "target";
      readonly name: string;
      readonly types: readonly Type[];
      readonly integers: readonly number[];
    };
