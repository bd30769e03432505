import { alignUp } from "@gpu/binary";
import type { DataLayout, StructType, Type } from "@gpu/llvm-ir";
import type { BuiltinName, RecordDecl, SourceType } from "../declarations.js";
import { UniqueNames } from "../names.js";
import { builtin } from "./known-types.js";
import { isOverLimits, OVER_TYPE_LIMITS, TYPE_LIMITS } from "./limits.js";

/** Why a kernel cannot be declared. */
export class Inexpressible extends Error {}

/** A source type with the alignment that C gives it. Its size is that of the IR type. */
interface Translation {
  readonly type: SourceType;
  readonly alignment: number;
}

/** By the IR's name: the signed type, the unsigned one and the size. */
const SCALARS: Readonly<Record<string, readonly [BuiltinName, BuiltinName, number]>> = {
  i1: ["bool", "bool", 1],
  i8: ["signed char", "unsigned char", 1],
  i16: ["short", "unsigned short", 2],
  i32: ["int", "unsigned int", 4],
  i64: ["long", "unsigned long", 8],
  i128: ["__int128", "unsigned __int128", 16],
  half: ["_Float16", "_Float16", 2],
  bfloat: ["__bf16", "__bf16", 2],
  float: ["float", "float", 4],
  double: ["double", "double", 8],
};

function nameOf(type: Type): string {
  return type.kind === "integer" ? `i${type.bits}` : type.kind;
}

function scalar(type: Type, isUnsigned = false): Translation | undefined {
  const row = SCALARS[nameOf(type)];
  return row && { type: builtin(row[isUnsigned ? 1 : 0]), alignment: row[2] };
}

/** Gives the types of one module's parameters C types with the same bytes, or throws `Inexpressible`. */
export class TypeTranslator {
  private readonly structs = new Map<StructType, Translation>();
  private readonly names = new UniqueNames();
  private readonly realigned = new Map<Type, Map<number, RecordDecl>>();

  constructor(private readonly layout: DataLayout) {}

  /** `alignment` is that of the parameter, where the IR states one. */
  parameter(type: Type, isUnsigned: boolean, alignment: number | undefined): SourceType {
    const own = scalar(type, isUnsigned) ?? this.translate(type, 0);
    const wanted = alignment ?? (own.type.kind === "record" ? this.layout.getABITypeAlign(type) : own.alignment);
    if (wanted === own.alignment && own.type.kind !== "array") return own.type;
    const size = this.layout.getTypeAllocSize(type);
    if (wanted < own.alignment || size % wanted !== 0) {
      throw new Inexpressible(`no C struct has these fields, ${size} bytes and an alignment of ${wanted}`);
    }
    const fields = own.type.kind === "record" ? (own.type.fields ?? []) : [{ name: "value", type: own.type }];
    const byAlignment = this.realigned.get(type) ?? new Map<number, RecordDecl>();
    const record = byAlignment.get(wanted) ?? this.record(type, fields, wanted, `_align${wanted}`);
    this.realigned.set(type, byAlignment.set(wanted, record));
    return record;
  }

  private translate(type: Type, depth: number): Translation {
    if (depth > TYPE_LIMITS.depth) throw new Inexpressible(OVER_TYPE_LIMITS);
    switch (type.kind) {
      case "pointer": {
        const bits = this.layout.getPointerSizeInBits(type.addressSpace);
        if (bits !== 64) throw new Inexpressible(`a pointer to address space ${type.addressSpace} has ${bits} bits`);
        const pointee = (type.pointee && scalar(type.pointee)?.type) ?? builtin("void");
        return { type: { kind: "pointer", pointee }, alignment: 8 };
      }
      case "array":
      case "vector": {
        if (type.length === 0) throw new Inexpressible("C has no empty array");
        const element = this.translate(type.element, depth + 1);
        const array: SourceType = { kind: "array", element: element.type, length: type.length };
        if (type.kind === "array") return { type: array, alignment: element.alignment };
        if (type.scalable || nameOf(type.element) === "i1") throw new Inexpressible("C has no such vector");
        const alignment = this.layout.getABITypeAlign(type);
        return { type: this.record(type, [{ name: "value", type: array }], alignment), alignment };
      }
      case "struct": {
        const translation = this.structs.get(type) ?? this.struct(type, depth);
        this.structs.set(type, translation);
        return translation;
      }
      default: {
        const translation = scalar(type);
        if (!translation) throw new Inexpressible(`C has no type for ${nameOf(type)}`);
        return translation;
      }
    }
  }

  private struct(type: StructType, depth: number): Translation {
    if (!type.elements?.length) throw new Inexpressible("the struct is empty or opaque");
    const members = type.elements.map((element) => ({ element, ...this.translate(element, depth + 1) }));
    const { offsets, size } = this.layout.getStructLayout(type);
    let end = 0;
    let alignment = 1;
    // Clang also marks as packed some structs that C lays out alike, so the offsets decide.
    const isAsInC = members.every((member, index) => {
      const offset = alignUp(end, member.alignment);
      end = offset + this.layout.getTypeAllocSize(member.element);
      alignment = Math.max(alignment, member.alignment);
      return offset === offsets[index];
    });
    if (!isAsInC || alignUp(end, alignment) !== size) throw new Inexpressible("the struct is packed tighter than in C");
    const fields = members.map((member, index) => ({ name: `field${index}`, type: member.type }));
    return { type: this.record(type, fields), alignment };
  }

  /** A record with a name that no other has. */
  private record(type: Type, fields: NonNullable<RecordDecl["fields"]>, alignment?: number, suffix = ""): RecordDecl {
    const written = (type.kind === "struct" ? type.name : undefined)?.replace(/^(?:struct|class|union)\./, "");
    const stem = written?.replace(/\W+|^(?=\d)/g, "_") ?? `unnamed_${type.kind}`;
    const name = this.names.claim(stem + suffix);
    const record: RecordDecl = { kind: "record", name, fields, ...(alignment !== undefined && { alignment }) };
    if (isOverLimits(record)) throw new Inexpressible(OVER_TYPE_LIMITS);
    return record;
  }
}
