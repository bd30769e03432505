import { formatType } from "./format-type.js";
import type { Value } from "./ops.js";
import type { IrType } from "./types.js";

/** Throws a `TypeError`, which a verified module never causes. */
export function expectKind<Kind extends IrType["kind"]>(type: IrType, kind: Kind): Extract<IrType, { kind: Kind }> {
  if (type.kind !== kind) throw new TypeError(`${formatType(type)} is no ${kind}`);
  return type as Extract<IrType, { kind: Kind }>;
}

export function pointeeOf(value: Value): IrType {
  return expectKind(value.type, "pointer").pointee;
}
