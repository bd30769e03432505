import type { Value } from "./values.js";

/** `!{…}`. Tuples can form cycles, and an operand written as `null` is undefined. */
export interface MetadataTuple {
  readonly kind: "tuple";
  readonly distinct: boolean;
  readonly operands: readonly (Metadata | undefined)[];
}

/** Debug information and the like, such as `DISubprogram`. Its fields are passed over. */
export interface SpecializedMetadata {
  readonly kind: "specialized";
  readonly name: string;
}

export type MetadataNode = MetadataTuple | SpecializedMetadata;

export type Metadata =
  MetadataNode | { readonly kind: "string"; readonly text: string } | { readonly kind: "value"; readonly value: Value };

/** By kind, without the `!`: `callalign`, `reqd_work_group_size`. `dbg` is left out, and of a repeated kind the last stands. */
export type Attachments = ReadonlyMap<string, MetadataNode>;

export const NO_ATTACHMENTS: Attachments = new Map();
