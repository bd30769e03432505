import type { TypeLocator } from "../data-layout.js";
import { LIMITS } from "../limits.js";
import {
  type FunctionType,
  type OpenStruct,
  openStruct,
  type PointerType,
  type SimpleTypeName,
  type StructType,
  type Type,
} from "../model/types.js";
import { bitcodeError, invalidAt } from "./bits.js";
import type { Records } from "./bitstream.js";

const Code = {
  count: 1,
  opaqueStruct: 6,
  integer: 7,
  typedPointer: 8,
  array: 11,
  vector: 12,
  literalStruct: 18,
  name: 19,
  namedStruct: 20,
  function: 21,
  pointer: 25,
  target: 26,
} as const;

const SIMPLE_TYPES: Readonly<Record<number, SimpleTypeName>> = {
  2: "void",
  3: "float",
  4: "double",
  5: "label",
  10: "half",
  13: "x86_fp80",
  14: "fp128",
  15: "ppc_fp128",
  16: "metadata",
  17: "x86_mmx",
  22: "token",
  23: "bfloat",
  24: "x86_amx",
};

/** A module's types, by number. */
export class TypeTable {
  readonly named = new Map<string, StructType>();
  private readonly types: Type[] = [];
  /** Where the record of each starts. */
  private readonly bits: number[] = [];
  /** Only a struct that is not literal can be used before its record. */
  private readonly awaited = new Map<number, OpenStruct>();
  private hasTypedPointers = false;

  readonly locate: TypeLocator = (type, problem) => {
    const bit = this.bits[this.types.indexOf(type)];
    return bit === undefined ? undefined : invalidAt(bit, problem);
  };

  read(records: Records): void {
    let name: string | undefined;
    while (records.next()) {
      if (records.code === Code.name) name = records.text();
      else if (records.code !== Code.count) {
        this.types.push(this.readType(records, name));
        this.bits.push(records.start);
        name = undefined;
      }
    }
    for (const id of this.awaited.keys()) throw records.invalid(`uses type ${id} early, and defines no such struct`);
  }

  /** `bit` places an error. */
  get(id: number, bit: number): Type {
    const type = this.types[id];
    if (!type) throw bitcodeError(bit, `uses type ${id}, but there are only ${this.types.length}`);
    return type;
  }

  /** The type of a global's address. */
  pointerTo(type: Type, addressSpace: number): PointerType {
    return { kind: "pointer", addressSpace, pointee: this.hasTypedPointers ? type : undefined };
  }

  private use(id: number): Type {
    const type = this.types[id] ?? this.awaited.get(id);
    if (type) return type;
    const struct = openStruct();
    this.awaited.set(id, struct);
    return struct;
  }

  private readType(records: Records, name: string | undefined): Type {
    const at = (index: number): Type => this.use(records.at(index));
    const list = (from: number, to?: number): Type[] => records.list(from, to).map((id) => this.use(id));
    switch (records.code) {
      case Code.integer:
        return { kind: "integer", bits: integerWidth(records, 0) };
      case Code.typedPointer:
        this.hasTypedPointers = true;
        return this.pointerTo(at(0), records.length > 1 ? records.at(1) : 0);
      case Code.pointer:
        return { kind: "pointer", addressSpace: records.at(0), pointee: undefined };
      case Code.array:
        return { kind: "array", length: records.at(0), element: at(1) };
      case Code.vector:
        if (at(1).kind === "vector") throw records.invalid("has a vector of vectors");
        return { kind: "vector", length: records.at(0), scalable: Boolean(records.list(2)[0]), element: at(1) };
      case Code.literalStruct:
        return { kind: "struct", name: undefined, packed: records.at(0) !== 0, elements: list(1) };
      case Code.namedStruct:
        return this.defineStruct(name, records.at(0) !== 0, list(1));
      case Code.opaqueStruct:
        return this.defineStruct(name, false, undefined);
      case Code.function:
        return { kind: "function", returns: at(1), parameters: list(2), variadic: records.at(0) !== 0 };
      case Code.target: {
        const end = 1 + records.at(0);
        return { kind: "target", name: name ?? "", types: list(1, end), integers: records.list(end) };
      }
      default: {
        const kind = SIMPLE_TYPES[records.code];
        if (!kind) throw records.invalid(`has a type of the unknown code ${records.code}`);
        return { kind };
      }
    }
  }

  private defineStruct(name: string | undefined, packed: boolean, elements: Type[] | undefined): StructType {
    const id = this.types.length;
    const struct = Object.assign(this.awaited.get(id) ?? openStruct(), { name, packed, elements });
    this.awaited.delete(id);
    if (name !== undefined) this.named.set(name, struct);
    return struct;
  }
}

export function integerWidth(records: Records, index: number): number {
  const bits = records.at(index);
  if (bits < 1 || bits > LIMITS.integerBits) throw records.invalid(`has an integer of ${bits} bits`);
  return bits;
}

/** Before LLVM 3.7, functions and calls gave the type of the pointer. */
export function functionTypeIn(type: Type | undefined, bit: number): FunctionType {
  const inner = type?.kind === "pointer" ? type.pointee : type;
  if (inner?.kind !== "function") throw bitcodeError(bit, "has a function or a call without a function type");
  return inner;
}
