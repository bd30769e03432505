// Both encodings, `!nvvm.annotations` and the attributes that replaced most of it, as one list of properties.
import {
  type Attributes,
  type Function,
  type GlobalValue,
  integerIn,
  type Metadata,
  type Module,
  stripPointerCasts,
  type Value,
} from "@gpu/llvm-ir";
import { cachedFor } from "./module-cache.js";

/** For each property, the function attribute that can hold it, and its place in that attribute's list. */
const ATTRIBUTES = new Map<string, { readonly attribute: string; readonly position: number }>([
  ["maxntidx", { attribute: "nvvm.maxntid", position: 0 }],
  ["maxntidy", { attribute: "nvvm.maxntid", position: 1 }],
  ["maxntidz", { attribute: "nvvm.maxntid", position: 2 }],
  ["reqntidx", { attribute: "nvvm.reqntid", position: 0 }],
  ["reqntidy", { attribute: "nvvm.reqntid", position: 1 }],
  ["reqntidz", { attribute: "nvvm.reqntid", position: 2 }],
  ["cluster_dim_x", { attribute: "nvvm.cluster_dim", position: 0 }],
  ["cluster_dim_y", { attribute: "nvvm.cluster_dim", position: 1 }],
  ["cluster_dim_z", { attribute: "nvvm.cluster_dim", position: 2 }],
  ["minctasm", { attribute: "nvvm.minctasm", position: 0 }],
  ["maxnreg", { attribute: "nvvm.maxnreg", position: 0 }],
  ["maxclusterrank", { attribute: "nvvm.maxclusterrank", position: 0 }],
]);

const NO_VALUES: readonly number[] = [];

/** An alignment is annotated as one number, with the parameter's index above its low 16 bits. */
export const ALIGN_INDEX_UNIT = 2 ** 16;

/** The integer of an operand, or those of a tuple. */
export function unsignedIntegersIn(metadata: Metadata | undefined): number[] {
  const operands = metadata?.kind === "tuple" ? metadata.operands : [metadata];
  return operands.flatMap((operand) => integerIn(operand) ?? []).map((integer) => integer >>> 0);
}

export function stackAlignment(attributes: Attributes | undefined): number | undefined {
  const alignment = attributes?.keywords.get("alignstack");
  return typeof alignment === "number" ? alignment : undefined;
}

/** NVVM has another name for one property. */
function currentName(property: string): string {
  return property === "cluster_max_blocks" ? "maxclusterrank" : property;
}

function indexAnnotations(module: Module): Map<Value, Map<string, number[]>> {
  const index = new Map<Value, Map<string, number[]>>();
  for (const node of module.namedMetadata.get("nvvm.annotations") ?? []) {
    const [subject, ...pairs] = node.kind === "tuple" ? node.operands : [];
    // The optimiser leaves null where it has removed a global.
    if (subject?.kind !== "value") continue;
    const global = stripPointerCasts(subject.value);
    const properties = index.get(global) ?? new Map<string, number[]>();
    index.set(global, properties);
    for (let at = 0; at < pairs.length; at += 2) {
      const key = pairs[at];
      if (key?.kind !== "string") continue;
      const property = currentName(key.text);
      const values = properties.get(property) ?? [];
      properties.set(property, values);
      for (const value of unsignedIntegersIn(pairs[at + 1])) values.push(value);
    }
  }
  return index;
}

/** Whether `!nvvm.annotations` says anything of it. */
export function isAnnotated(global: GlobalValue): boolean {
  return cachedFor(global.module, indexAnnotations).has(global);
}

/** The values of a property in `!nvvm.annotations` alone. */
export function annotatedValues(global: GlobalValue, property: string): readonly number[] {
  return cachedFor(global.module, indexAnnotations).get(global)?.get(currentName(property)) ?? NO_VALUES;
}

/** The value of one of `ATTRIBUTES`. */
function attributedBound(fn: Function, property: string): number | undefined {
  const place = ATTRIBUTES.get(currentName(property));
  const list = place && fn.attributes.strings.get(place.attribute);
  const word = place && list?.split(",", place.position + 1)[place.position]?.trim();
  if (!word) return undefined;
  // LLVM takes C's prefixes, a leading zero for octal among them.
  const value = /^(?:\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(word) ? Number(word.replace(/^0(?=\d)/, "0o")) : NaN;
  if (value !== value >>> 0)
    throw fn.error(`"${place.attribute}" of @${fn.name} must hold 32-bit whole numbers, but is "${list}"`);
  return value;
}

/** LLVM turns annotations into attributes one by one, so the last overwrites the rest. */
export function boundOf(fn: Function, property: string): number | undefined {
  const attributed = attributedBound(fn, property);
  return annotatedValues(fn, property).at(-1) ?? attributed;
}

/** What a function's calling convention and attributes say of a property, in the numbers of an annotation. */
function attributedValues(fn: Function, property: string): number[] {
  switch (property) {
    case "kernel":
      return fn.callingConvention === "ptx_kernel" ? [1] : [];
    case "grid_constant":
      return fn.parameters.flatMap(({ attributes, index }) =>
        attributes.strings.has("nvvm.grid_constant") ? index + 1 : [],
      );
    case "align":
      return [fn.returnAttributes, ...fn.parameters.map(({ attributes }) => attributes)].flatMap(
        (attributes, index) => {
          const alignment = stackAlignment(attributes);
          return alignment === undefined ? [] : index * ALIGN_INDEX_UNIT + alignment;
        },
      );
    default: {
      const bound = attributedBound(fn, property);
      return bound === undefined ? [] : [bound];
    }
  }
}

/** Every value of a property: that of an attribute, then those of the annotations in their order. */
export function findAllNVVMAnnotation(global: GlobalValue, property: string): number[] | undefined {
  const attributed = global.kind === "function" ? attributedValues(global, property) : [];
  const values = attributed.concat(annotatedValues(global, property));
  return values.length > 0 ? values : undefined;
}

/** The first value of a property. */
export function findOneNVVMAnnotation(global: GlobalValue, property: string): number | undefined {
  return findAllNVVMAnnotation(global, property)?.[0];
}
