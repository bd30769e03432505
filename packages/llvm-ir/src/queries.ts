import type { Metadata } from "./model/metadata.js";
import type { Module } from "./model/module.js";
import type { GlobalValue, Value } from "./model/values.js";

export function isGlobalValue(value: Value): value is GlobalValue {
  return value.kind === "variable" || value.kind === "function" || value.kind === "alias";
}

/** The value under any number of pointer casts. */
export function stripPointerCasts(value: Value): Value {
  let inner = value;
  while (inner.kind === "cast") inner = inner.operand;
  return inner;
}

/** The integer that an operand of metadata holds, if it holds one. */
export function integerIn(metadata: Metadata | undefined): number | undefined {
  return metadata?.kind === "value" && metadata.value.kind === "integer" ? Number(metadata.value.value) : undefined;
}

/** The values of `!llvm.module.flags`, by key. */
export function getModuleFlags(module: Module): Map<string, Metadata | undefined> {
  const flags = new Map<string, Metadata | undefined>();
  for (const node of module.namedMetadata.get("llvm.module.flags") ?? []) {
    const [, key, value] = node.kind === "tuple" ? node.operands : [];
    if (key?.kind === "string") flags.set(key.text, value);
  }
  return flags;
}
