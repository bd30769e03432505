import type { Value } from "../ir/ops.js";
import type { IrType } from "../ir/types.js";

/** For types that the verifier vouches for. Throws a `TypeError` in a module that it would refuse. */
export function expectKind<Kind extends IrType["kind"]>(type: IrType, kind: Kind): Extract<IrType, { kind: Kind }> {
  if (type.kind !== kind) throw new TypeError(`expected a type of kind ${kind}, but got ${type.kind}`);
  return type as Extract<IrType, { kind: Kind }>;
}

export function pointeeOf(value: Value): IrType {
  return expectKind(value.type, "pointer").pointee;
}
