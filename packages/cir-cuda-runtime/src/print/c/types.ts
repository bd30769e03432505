import type { Language } from "../../ir/ops.js";
import { type IrType, layoutOf, type RecordType } from "../../ir/types.js";
import { Names } from "./names.js";

const INTEGERS = { 8: "char", 16: "short", 32: "int", 64: "long", 128: "__int128" };
const FLOATS = { half: "_Float16", bfloat: "__bf16", float: "float", double: "double" };
const VECTOR_TYPE = /^(?:u?(?:char|short|int|long|longlong)|float|double)[1-4]$/;

/** Where a vendor's header can be had, its `dim3` is the one to use: ours would clash with it if it came later. */
const VENDORS = {
  cuda: { condition: "__has_include(<vector_types.h>)", header: "vector_types.h", hasVectorStructs: true },
  hip: {
    condition: "__has_include(<hip/hip_runtime_api.h>) && (defined(__HIP_PLATFORM_AMD__) || defined(__HIP__))",
    header: "hip/hip_runtime_api.h",
    hasVectorStructs: false,
  },
};

/** Spells types, and defines the records among them. */
export class CTypes {
  private readonly spellings = new Map<string, string>();
  private readonly defined = new Set<string>();
  private pending: RecordType[] = [];
  private readonly vendor: (typeof VENDORS)[Language];

  constructor(
    language: Language,
    private readonly names: Names,
  ) {
    this.vendor = VENDORS[language];
  }

  private isVendors({ name }: RecordType): boolean {
    return name === "dim3" || (this.vendor.hasVectorStructs && VECTOR_TYPE.test(name));
  }

  private record(record: RecordType): string {
    let spelling = this.spellings.get(record.name);
    if (spelling === undefined) {
      const hint = VECTOR_TYPE.test(record.name) ? `glue_${record.name}` : record.name;
      spelling =
        record.name === "dim3" ? "dim3" : `struct ${this.isVendors(record) ? record.name : this.names.like(hint)}`;
      this.spellings.set(record.name, spelling);
      this.pending.push(record);
    }
    return spelling;
  }

  /** A declaration of `inner`, or without it the type's name. `parameters` names those of a function. */
  declare(type: IrType, inner = "", { isConst = false, parameters = [] as readonly string[] } = {}): string {
    const simple = (base: string): string => `${isConst ? "const " : ""}${base} ${inner}`.trimEnd();
    switch (type.kind) {
      case "void":
      case "bool":
        return simple(type.kind);
      case "int": {
        const sign = !type.signed ? "unsigned " : type.bits === 8 ? "signed " : "";
        return simple(type.spelling ?? sign + INTEGERS[type.bits]);
      }
      case "float":
        return simple(FLOATS[type.format]);
      case "record":
        return simple(this.record(type));
      case "pointer": {
        const { pointee, toConst = false } = type;
        const pointer = `*${isConst ? "const " : ""}${inner}`.trimEnd();
        const isSuffixed = pointee.kind === "array" || pointee.kind === "function";
        return this.declare(pointee, isSuffixed ? `(${pointer})` : pointer, { isConst: toConst });
      }
      case "array":
        return this.declare(type.element, `${inner}[${type.length}]`, { isConst });
      case "function": {
        const list = type.parameters.map((parameter, index) => this.declare(parameter, parameters[index]));
        return this.declare(type.returns, `${inner}(${list.join(", ") || "void"})`);
      }
    }
  }

  areSpelledAlike(a: IrType, b: IrType): boolean {
    return a === b || this.declare(a) === this.declare(b);
  }

  fieldNames({ fields = [] }: RecordType): string[] {
    const names = new Names(this.names);
    return fields.map(({ name }) => names.like(name));
  }

  private definition(record: RecordType): string {
    const names = this.fieldNames(record);
    const fields = (record.fields ?? []).map(({ type }, index) => `  ${this.declare(type, names[index])};`);
    const aligned = record.alignment === undefined ? "" : ` __attribute__((aligned(${record.alignment})))`;
    // An empty record takes a byte in C++, and none in C.
    const body = `{\n${fields.join("\n") || "  char unused;"}\n}${aligned}`;
    return record.name === "dim3" ? `typedef struct dim3 ${body} dim3;` : `${this.record(record)} ${body};`;
  }

  /** Two generated headers can then share a record, and a program can bring its own definition. */
  private guarded(record: RecordType): string {
    const spelling = this.record(record);
    const tag = spelling.replace("struct ", "");
    const guard = `GPU_GLUE_HAS_${tag}`;
    const { condition, header } = this.vendor;
    const own = this.definition(record);
    const definition = this.isVendors(record) ? `#if ${condition}\n#include <${header}>\n#else\n${own}\n#endif` : own;
    const { size } = layoutOf(record);
    const check = `typedef char GPU_GLUE_${tag}_must_take_${size}_bytes[sizeof(${spelling}) == ${size} ? 1 : -1];`;
    return `#ifndef ${guard}\n#define ${guard}\n${definition}\n#endif\n${check}`;
  }

  /** Defines the records that were spelled since the last call, each after those that it holds. */
  definitions(file: "header" | "source"): string[] {
    const declarations: string[] = [];
    const definitions: string[] = [];
    const define = (type: IrType): void => {
      if (type.kind === "array") define(type.element);
      if (type.kind !== "record" || !type.fields || this.defined.has(type.name)) return;
      this.defined.add(type.name);
      for (const field of type.fields) define(field.type);
      definitions.push(file === "header" || this.isVendors(type) ? this.guarded(type) : this.definition(type));
    };
    // Defining one record can add others to the list.
    for (const record of this.pending) {
      if (record.fields) define(record);
      else declarations.push(`${this.record(record)};`);
    }
    this.pending = [];
    return [declarations.join("\n"), ...definitions];
  }
}
