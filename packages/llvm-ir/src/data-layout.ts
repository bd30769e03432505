import { alignUp, FormatError } from "@gpu/binary";
import { LIMITS } from "./limits.js";
import type { StructType, Type } from "./model/types.js";

/** In bytes. */
interface Alignment {
  readonly abi: number;
  readonly preferred: number;
}

export interface StructLayout {
  readonly size: number;
  readonly alignment: number;
  readonly offsets: readonly number[];
}

/** Makes an error at the place where a module states a type. Undefined for a type that is not from that module. */
export type TypeLocator = (type: Type, problem: string) => FormatError | undefined;

/** Pointers, integers, floats, vectors and aggregates. */
type Letter = "p" | "i" | "f" | "v" | "a";

/** What LLVM 22 assumes where a layout is silent. `i1` is not listed, so it follows `i8`. */
const DEFAULTS = "p:64:64-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64";
const FLOAT_BITS: Readonly<Partial<Record<Type["kind"], number>>> = {
  half: 16,
  bfloat: 16,
  float: 32,
  double: 64,
  x86_fp80: 80,
  fp128: 128,
  ppc_fp128: 128,
};

/** Whether the kind alone shows that a type has a size. These are also what a vector can hold. */
export function isScalar({ kind }: Type): boolean {
  return kind === "integer" || kind === "pointer" || FLOAT_BITS[kind] !== undefined;
}

function isAlignment(bits: number): boolean {
  return bits === 0 || Number.isInteger(Math.log2(bits / 8));
}

/**
 * Sizes and alignments under a `target datalayout`. A type that has none throws a `FormatError` with its place if both it
 * and the layout come from one module, and otherwise a `RangeError`.
 */
export class DataLayout {
  /** By the width, or for pointers the address space. */
  private readonly alignments: Readonly<Record<Letter, Map<number, Alignment>>> = {
    p: new Map(),
    i: new Map(),
    f: new Map(),
    v: new Map(),
    a: new Map(),
  };
  private readonly pointerBits = new Map<number, number>();
  private readonly structs = new WeakMap<StructType, StructLayout>();

  /** Bad text throws a `FormatError` whose offset is that of the item in it. */
  constructor(
    readonly text: string,
    private readonly locate?: TypeLocator,
  ) {
    for (const item of DEFAULTS.split("-")) this.readItem(item, 0);
    for (const { 0: item, index } of text.matchAll(/[^-]+/g)) this.readItem(item, index);
  }

  /** This layout, with `defaults` where it is silent. */
  withDefaults(defaults: string): DataLayout {
    return new DataLayout(`${defaults}-${this.text}`, this.locate);
  }

  getPointerSizeInBits(addressSpace = 0): number {
    return this.pointerBits.get(addressSpace) ?? this.pointerBits.get(0) ?? 64;
  }

  getTypeSizeInBits(type: Type): number {
    return this.bitsOf(type, 0);
  }

  /** The bytes that a store may write. */
  getTypeStoreSize(type: Type): number {
    return Math.ceil(this.bitsOf(type, 0) / 8);
  }

  /** The distance between two in an array. */
  getTypeAllocSize(type: Type): number {
    return this.allocSizeOf(type, 0);
  }

  getABITypeAlign(type: Type): number {
    return this.alignmentOf(type, "abi", 0);
  }

  /** What a global without a stated alignment gets at least. */
  getPrefTypeAlign(type: Type): number {
    return this.alignmentOf(type, "preferred", 0);
  }

  getStructLayout(type: StructType): StructLayout {
    return this.layoutOf(type, 0);
  }

  private readItem(item: string, offset: number): void {
    const [, letter, width, fields = ""] = /^([pifva])[ue]*(\d*)(?:\(\w*\))?(:.*)?$/.exec(item) ?? [];
    if (letter === undefined) return;
    const numbers = fields.split(":").slice(1).map(Number);
    if (letter === "p") {
      const bits = numbers.shift() ?? NaN;
      if (!Number.isSafeInteger(bits) || bits < 1)
        throw new FormatError(`the data layout has a bad pointer size in "${item}"`, offset);
      this.pointerBits.set(Number(width), bits);
    }
    const [abi = NaN, preferred = abi] = numbers;
    if (!isAlignment(abi) || !isAlignment(preferred))
      throw new FormatError(`the data layout has a bad alignment in "${item}"`, offset);
    const alignment = { abi: Math.max(abi / 8, 1), preferred: Math.max(preferred / 8, 1) };
    this.alignments[letter as Letter].set(Number(width), alignment);
  }

  private refuse(type: Type, problem = "has no size"): Error {
    const name =
      type.kind === "struct" && type.name !== undefined ? `the type %${type.name}` : `this ${type.kind} type`;
    return this.locate?.(type, `${name} ${problem}`) ?? new RangeError(`${name} ${problem}`);
  }

  /** The depth of the elements of `type`. */
  private within(type: Type, depth: number): number {
    if (depth >= LIMITS.nesting) throw this.refuse(type, `holds itself, or nests more than ${LIMITS.nesting} deep`);
    return depth + 1;
  }

  private bitsOf(type: Type, depth: number): number {
    switch (type.kind) {
      case "integer":
        return type.bits;
      case "pointer":
        return this.getPointerSizeInBits(type.addressSpace);
      case "array":
        return this.checkedBits(type, type.length * this.allocSizeOf(type.element, this.within(type, depth)) * 8);
      case "vector":
        if (type.scalable || !isScalar(type.element)) throw this.refuse(type);
        return this.checkedBits(type, type.length * this.bitsOf(type.element, depth));
      case "struct":
        return this.layoutOf(type, depth).size * 8;
      default: {
        const bits = FLOAT_BITS[type.kind];
        if (bits === undefined) throw this.refuse(type);
        return bits;
      }
    }
  }

  private checkedBits(type: Type, bits: number): number {
    if (bits / 8 > Number.MAX_SAFE_INTEGER) throw this.refuse(type, "has 2^53 bytes or more");
    return bits;
  }

  private allocSizeOf(type: Type, depth: number): number {
    const bytes = Math.ceil(this.bitsOf(type, depth) / 8);
    // An array's elements are padded already.
    return type.kind === "array" ? bytes : alignUp(bytes, this.alignmentOf(type, "abi", depth));
  }

  private layoutOf(type: StructType, depth: number): StructLayout {
    const known = this.structs.get(type);
    if (known) return known;
    if (!type.elements) throw this.refuse(type);
    const inner = this.within(type, depth);
    let size = 0;
    let alignment = 1;
    const offsets = type.elements.map((element) => {
      const own = type.packed ? 1 : this.alignmentOf(element, "abi", inner);
      const offset = alignUp(size, own);
      size = offset + this.allocSizeOf(element, inner);
      alignment = Math.max(alignment, own);
      return offset;
    });
    this.checkedBits(type, size * 8);
    const layout = { size: alignUp(size, alignment), alignment, offsets };
    this.structs.set(type, layout);
    return layout;
  }

  private alignmentOf(type: Type, which: keyof Alignment, depth: number): number {
    const { alignments } = this;
    switch (type.kind) {
      case "pointer":
        return (alignments.p.get(type.addressSpace) ?? alignments.p.get(0))?.[which] ?? 8;
      case "array":
        return this.alignmentOf(type.element, which, this.within(type, depth));
      case "struct":
        if (type.packed && which === "abi") return 1;
        return Math.max(alignments.a.get(0)?.[which] ?? 1, this.layoutOf(type, depth).alignment);
      case "integer":
        return (alignments.i.get(type.bits) ?? alignments.i.get(this.listedWidthFor(type.bits)))?.[which] ?? 1;
      default: {
        const bits = this.bitsOf(type, depth);
        const listed = (type.kind === "vector" ? alignments.v : alignments.f).get(bits);
        return listed?.[which] ?? 2 ** Math.ceil(Math.log2(Math.max(bits / 8, 1)));
      }
    }
  }

  /** An integer whose width is not listed follows the next larger that is, or else the largest. */
  private listedWidthFor(bits: number): number {
    const widths = [...this.alignments.i.keys()].sort((a, b) => a - b);
    return widths.find((width) => width >= bits) ?? widths.at(-1) ?? bits;
  }
}
