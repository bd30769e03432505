import type { IrType } from "../../ir/types.js";
import type { CTypes } from "./types.js";

export interface Expression {
  readonly text: string;
  /** Its type in C. A pointer is cast only where it is used, so this can differ from the value's type. */
  readonly type: IrType;
  /** It is cheap, and the same wherever it is evaluated. */
  readonly isStable: boolean;
  /** For an address, what it is the address of. */
  readonly place?: { readonly text: string; readonly type: IrType };
  /** For a comparison, its opposite. */
  readonly negation?: string;
}

export function literal(type: IrType, value: bigint): string {
  if (type.kind === "pointer") return "NULL";
  if (type.kind === "bool") return String(value !== 0n);
  if (value >= 2n ** 64n || value <= -(2n ** 63n)) {
    const halves = [value >> 64n, value].map((half) => `0x${BigInt.asUintN(64, half).toString(16)}u`);
    return `(${value < 0n ? "(__int128)" : ""}((unsigned __int128)${halves.join(" << 64 | ")}))`;
  }
  return value >= 2n ** 63n ? `${value}u` : String(value);
}

/** The address of a variable, a function or a part of a variable. Arrays and functions decay to it. */
export function addressOf(text: string, type: IrType, { isConst = false, isStable = true } = {}): Expression {
  const decays = type.kind === "array" || type.kind === "function";
  const pointer = { kind: "pointer", pointee: type.kind === "array" ? type.element : type, toConst: isConst } as const;
  return { text: decays ? text : `&${text}`, type: pointer, isStable, place: { text, type } };
}

/** The text, fit to stand beside an operator of that kind. */
export function operand({ text, negation }: Pick<Expression, "text" | "negation">, of: "prefix" | "postfix"): string {
  return negation !== undefined || (of === "postfix" && /^[&*(-]/.test(text)) ? `(${text})` : text;
}

/** The text as a value of `type`, with a cast if C or C++ needs one. */
export function convert(expression: Expression, type: IrType, types: CTypes): string {
  const { text, type: from } = expression;
  if (type.kind !== "pointer" || from.kind !== "pointer" || text === "NULL") return text;
  const keepsConst = type.toConst === true || from.toConst !== true;
  const isImplicit =
    type.pointee.kind === "void" ? from.pointee.kind !== "function" : types.areSpelledAlike(from.pointee, type.pointee);
  return keepsConst && isImplicit ? text : `(${types.declare(type)})${text}`;
}
