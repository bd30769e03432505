import type { FuncOp, Op, SymbolOp, Value } from "./ops.js";
import { formatType, isSameType } from "./format-type.js";
import { expectKind, pointeeOf } from "./pointee.js";
import { BOOL, type IrType, layoutOf, pointerTo } from "./types.js";

/** A number stands for a constant of the type that its place needs, and 0 also for a null pointer. */
export type Operand = Value | number;

/** Gives a function a body, and appends operations to it. Pointers are cast to the type that their place needs. */
export class Builder {
  #block: Op[] = [];
  #nextId: number;

  constructor(readonly fn: FuncOp) {
    fn.body = this.#block;
    this.#nextId = fn.parameters.reduce((next, { id }) => Math.max(next, id + 1), 0);
  }

  parameter(index: number): Value {
    const parameter = this.fn.parameters[index];
    if (!parameter) throw new RangeError(`${this.fn.name} has no parameter ${index}`);
    return parameter;
  }

  constant(type: IrType, value: number | bigint): Value {
    return this.#append({ op: "const", result: this.#value(type), value: BigInt(value) });
  }

  alloca(type: IrType, name?: string, alignment = layoutOf(type).alignment): Value {
    return this.#append({ op: "alloca", result: this.#value(pointerTo(type), name), alignment });
  }

  load(address: Value): Value {
    return this.#append({ op: "load", result: this.#value(pointeeOf(address)), address });
  }

  store(value: Operand, address: Value): void {
    this.#block.push({ op: "store", value: this.convert(value, pointeeOf(address)), address });
  }

  /** Copies a value to new storage, and gives its address. */
  spill(value: Value, name?: string): Value {
    const address = this.alloca(value.type, name);
    this.store(value, address);
    return address;
  }

  getGlobal(global: SymbolOp): Value {
    return this.#append({ op: "get_global", result: this.#value(pointerTo(global.type)), global });
  }

  getElement(array: Value, index: number): Value {
    const type = expectKind(pointeeOf(array), "array");
    return this.#append({ op: "get_element", result: this.#value(pointerTo(type.element)), array, index });
  }

  getMember(record: Value, index: number): Value {
    const type = pointeeOf(record);
    const field = type.kind === "record" ? type.fields?.[index] : undefined;
    if (!field) throw new TypeError(`${formatType(type)} has no field ${index}`);
    return this.#append({ op: "get_member", result: this.#value(pointerTo(field.type)), record, index });
  }

  /** Between two pointer types or two integer types. */
  cast(operand: Value, type: IrType): Value {
    if (isSameType(operand.type, type)) return operand;
    const kind = type.kind === "pointer" ? "bitcast" : "integral";
    return this.#append({ op: "cast", result: this.#value(type), kind, operand });
  }

  /** Whether an integer is not 0, or a pointer not null. */
  toBool(operand: Value): Value {
    const kind = operand.type.kind === "pointer" ? "ptr_to_bool" : "int_to_bool";
    return this.#append({ op: "cast", result: this.#value(BOOL), kind, operand });
  }

  compare(predicate: "eq" | "ne" | "gt", left: Value, other: Operand): Value {
    const right = this.convert(other, left.type);
    return this.#append({ op: "cmp", result: this.#value(BOOL), predicate, left, right });
  }

  /** The result, unless the callee returns nothing. */
  call(callee: FuncOp | Value, operands: readonly Operand[]): Value | undefined {
    const type = "kind" in callee ? callee.type : pointeeOf(callee);
    if (type.kind !== "function" || type.parameters.length !== operands.length) {
      throw new TypeError(`${formatType(type)} cannot be called with ${operands.length} arguments`);
    }
    const args = type.parameters.map((parameter, index) => this.convert(operands[index] ?? 0, parameter));
    const result = type.returns.kind === "void" ? undefined : this.#value(type.returns);
    this.#block.push({ op: "call", result, callee, args });
    return result;
  }

  /** As `call`, for a callee that returns something. */
  callForValue(callee: FuncOp, operands: readonly Operand[]): Value {
    const result = this.call(callee, operands);
    if (!result) throw new TypeError(`${callee.name} returns nothing`);
    return result;
  }

  /** What each callback appends goes into its branch. */
  if(condition: Value, branches: { readonly then?: () => void; readonly else?: () => void }): void {
    const outer = this.#block;
    const fill = (build: (() => void) | undefined): Op[] => {
      this.#block = [];
      build?.();
      return this.#block;
    };
    outer.push({ op: "if", condition, then: fill(branches.then), else: fill(branches.else) });
    this.#block = outer;
  }

  return(operand?: Operand): void {
    const value = operand === undefined ? undefined : this.convert(operand, this.fn.type.returns);
    this.#block.push({ op: "return", value });
  }

  /** Makes a constant or casts a pointer. Any other mismatch is left for the verifier to report. */
  convert(operand: Operand, type: IrType): Value {
    if (typeof operand === "number") return this.constant(type, operand);
    return operand.type.kind === "pointer" && type.kind === "pointer" ? this.cast(operand, type) : operand;
  }

  #value(type: IrType, name?: string): Value {
    return { id: this.#nextId++, type, name };
  }

  #append(op: Op & { readonly result: Value }): Value {
    this.#block.push(op);
    return op.result;
  }
}
