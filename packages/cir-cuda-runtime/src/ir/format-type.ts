import { type IrType, VOID } from "./types.js";

/** Text for messages, which is the same for two types exactly if the IR takes them for the same. */
export function formatType(type: IrType): string {
  switch (type.kind) {
    case "void":
    case "bool":
      return type.kind;
    case "int":
      return `${type.signed ? "s" : "u"}${type.bits}`;
    case "float":
      return type.format;
    case "pointer":
      return `ptr<${formatType(type.pointee)}>`;
    case "array":
      return `[${type.length} x ${formatType(type.element)}]`;
    case "record":
      return `struct ${type.name}`;
    case "function":
      return `(${type.parameters.map(formatType).join(", ")}) -> ${formatType(type.returns)}`;
  }
}

export function isSameType(a: IrType, b: IrType): boolean {
  if (a === b) return true;
  // Most comparisons are of two pointers that were made apart from one pointee, which needs no text.
  if (a.kind === "pointer" && b.kind === "pointer") return isSameType(a.pointee, b.pointee);
  if (a.kind === "function" && b.kind === "function") {
    return (
      a.parameters.length === b.parameters.length &&
      isSameType(a.returns, b.returns) &&
      a.parameters.every((parameter, index) => isSameType(parameter, b.parameters[index] ?? VOID))
    );
  }
  return a.kind === b.kind && formatType(a) === formatType(b);
}
