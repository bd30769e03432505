import { alignUp } from "@gpu/binary";

export interface RecordType {
  readonly kind: "record";
  /** Unique in its module, and a C identifier. */
  readonly name: string;
  /** Undefined for one that is only pointed to. */
  readonly fields: readonly { readonly name: string; readonly type: IrType }[] | undefined;
  /** Where it is more than the fields need. */
  readonly alignment?: number | undefined;
}

export interface FunctionType {
  readonly kind: "function";
  readonly returns: IrType;
  readonly parameters: readonly IrType[];
}

export interface PointerType {
  readonly kind: "pointer";
  readonly pointee: IrType;
  /** Only C tells the difference, so the verifier ignores it. */
  readonly toConst?: boolean;
}

/** Records are the same if their names are, and other types if their structure is. */
export type IrType =
  | { readonly kind: "void" }
  | { readonly kind: "bool" }
  | {
      readonly kind: "int";
      readonly bits: 8 | 16 | 32 | 64 | 128;
      readonly signed: boolean;
      /** How C spells it, where that matters to a caller: `char`, `size_t`, `long long`. The verifier ignores it. */
      readonly spelling?: string;
    }
  | { readonly kind: "float"; readonly format: "half" | "bfloat" | "float" | "double" }
  | PointerType
  | { readonly kind: "array"; readonly element: IrType; readonly length: number }
  | RecordType
  | FunctionType;

export const VOID: IrType = { kind: "void" };
export const BOOL: IrType = { kind: "bool" };
export const CHAR: IrType = { kind: "int", bits: 8, signed: true, spelling: "char" };
export const BYTE: IrType = { kind: "int", bits: 8, signed: false };
export const INT: IrType = { kind: "int", bits: 32, signed: true };
const UNSIGNED: IrType = { kind: "int", bits: 32, signed: false };
export const SIZE: IrType = { kind: "int", bits: 64, signed: false, spelling: "size_t" };
export const VOID_POINTER: PointerType = { kind: "pointer", pointee: VOID };

/** The vendors' headers define it too, so the C printer treats it apart. */
export const DIM3: RecordType = {
  kind: "record",
  name: "dim3",
  fields: [
    { name: "x", type: UNSIGNED },
    { name: "y", type: UNSIGNED },
    { name: "z", type: UNSIGNED },
  ],
};

export function pointerTo(pointee: IrType): PointerType {
  return { kind: "pointer", pointee };
}

export interface Layout {
  readonly size: number;
  readonly alignment: number;
  /** Of a record's fields. */
  readonly offsets: readonly number[];
}

const recordLayouts = new WeakMap<RecordType, Layout>();

function scalar(size: number): Layout {
  return { size, alignment: size, offsets: [] };
}

function layOutRecord(record: RecordType): Layout {
  if (!record.fields) throw new TypeError(`the fields of ${record.name} are not known, so it has no size`);
  let end = 0;
  let alignment = record.alignment ?? 1;
  const offsets = record.fields.map((field) => {
    const own = layoutOf(field.type);
    const offset = alignUp(end, own.alignment);
    end = offset + own.size;
    alignment = Math.max(alignment, own.alignment);
    return offset;
  });
  // As in C++, an empty record takes a byte.
  return { size: alignUp(Math.max(end, 1), alignment), alignment, offsets };
}

/** The same on x86-64, on AArch64 and on the GPU. Throws a `TypeError` for a type that has no size. */
export function layoutOf(type: IrType): Layout {
  switch (type.kind) {
    case "bool":
      return scalar(1);
    case "int":
      return scalar(type.bits / 8);
    case "float":
      return scalar({ half: 2, bfloat: 2, float: 4, double: 8 }[type.format]);
    case "pointer":
      return scalar(8);
    case "array": {
      const { size, alignment } = layoutOf(type.element);
      return { size: size * type.length, alignment, offsets: [] };
    }
    case "record": {
      const layout = recordLayouts.get(type) ?? layOutRecord(type);
      recordLayouts.set(type, layout);
      return layout;
    }
    case "void":
    case "function":
      throw new TypeError(`a ${type.kind} has no size`);
  }
}
