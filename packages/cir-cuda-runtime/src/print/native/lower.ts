// Walks a function for the LLVM and CIR printers, and applies the calling convention on the way.
// A value of a record or array type is held as the address of a copy, in whole words, that nothing writes to again.
import type { FuncOp, Op, SymbolOp, Value } from "../../ir/ops.js";
import { type FunctionType, type IrType, layoutOf, type RecordType } from "../../ir/types.js";
import { expectKind, pointeeOf } from "../../ir/pointee.js";
import { type MachineType, type Slot, WORD, WORD_BYTES } from "./passing.js";

export interface Operand {
  readonly text: string;
  readonly type: MachineType;
}

/** Writes one function's instructions. An address may come with any pointer type. */
export interface Emitter {
  slots(type: FunctionType): Slot[];
  constant(type: MachineType, value: bigint): Operand;
  alloca(type: IrType, alignment: number, name: string): Operand;
  load(type: MachineType, address: Operand): Operand;
  store(value: Operand, address: Operand): void;
  copy(type: IrType, from: Operand, to: Operand): void;
  global(symbol: SymbolOp): Operand;
  element(type: IrType, first: Operand, index: number): Operand;
  member(record: RecordType, address: Operand, field: number): Operand;
  cast(kind: Extract<Op, { op: "cast" }>["kind"], operand: Operand, type: IrType): Operand;
  compare(predicate: Extract<Op, { op: "cmp" }>["predicate"], left: Operand, right: Operand): Operand;
  /** A string as the callee is a function's name. There is an argument for each slot. */
  call(callee: string | Operand, type: FunctionType, args: readonly Operand[]): Operand;
  branch(condition: Operand, then: () => void, otherwise: (() => void) | undefined): void;
  return(value: Operand | undefined): void;
}

function isAggregate(type: IrType): boolean {
  return type.kind === "record" || type.kind === "array";
}

/** The name of a lowered function's parameter. */
export function slotName(index: number): string {
  return `%arg${index}`;
}

export function returnTypeOf({ returns }: FunctionType): IrType {
  if (isAggregate(returns)) throw new TypeError("a function that returns a record or an array cannot be printed");
  return returns;
}

class Lowering {
  private readonly operands = new Map<number, Operand>();

  constructor(private readonly out: Emitter) {}

  receive({ parameters, type }: FuncOp): void {
    for (const parameter of parameters.filter((value) => isAggregate(value.type))) {
      this.operands.set(parameter.id, this.temporary(parameter.type));
    }
    this.out.slots(type).forEach((slot, index) => {
      const parameter = slot.kind === "filler" ? undefined : parameters[slot.source];
      if (!parameter) return;
      const incoming = { text: slotName(index), type: slot.type };
      if (slot.kind === "piece") this.out.store(incoming, this.word(this.get(parameter), slot.word));
      else if (slot.kind === "address") this.out.copy(parameter.type, incoming, this.get(parameter));
      else this.operands.set(parameter.id, incoming);
    });
  }

  block(ops: readonly Op[]): void {
    for (const op of ops) {
      const operand = this.op(op);
      if (operand && "result" in op && op.result) this.operands.set(op.result.id, operand);
    }
  }

  private get(value: Value): Operand {
    const operand = this.operands.get(value.id);
    if (!operand) throw new TypeError(`value ${value.id} is used before it is defined`);
    return operand;
  }

  private temporary(type: IrType): Operand {
    const { size, alignment } = layoutOf(type);
    const words: IrType = { kind: "array", element: WORD, length: Math.ceil(size / WORD_BYTES) };
    return this.out.alloca(words, Math.max(alignment, WORD_BYTES), "copy");
  }

  private copyOf(type: IrType, address: Operand): Operand {
    const copy = this.temporary(type);
    this.out.copy(type, address, copy);
    return copy;
  }

  private word(address: Operand, index: number): Operand {
    return index === 0 ? address : this.out.element(WORD, address, index);
  }

  private argument(slot: Slot, args: readonly Value[]): Operand {
    if (slot.kind === "filler") return this.out.constant(slot.type, 0n);
    const value = args[slot.source];
    if (!value) throw new TypeError("a call has too few arguments");
    if (slot.kind === "piece") return this.out.load(slot.type, this.word(this.get(value), slot.word));
    return slot.kind === "address" && !slot.byval ? this.copyOf(value.type, this.get(value)) : this.get(value);
  }

  private op(op: Op): Operand | undefined {
    const { out } = this;
    switch (op.op) {
      case "const":
        return out.constant(op.result.type, op.value);
      case "alloca":
        return out.alloca(pointeeOf(op.result), op.alignment, op.result.name ?? "local");
      case "load": {
        const { type } = op.result;
        return isAggregate(type) ? this.copyOf(type, this.get(op.address)) : out.load(type, this.get(op.address));
      }
      case "store":
        if (isAggregate(op.value.type)) out.copy(op.value.type, this.get(op.value), this.get(op.address));
        else out.store(this.get(op.value), this.get(op.address));
        return undefined;
      case "get_global":
        return out.global(op.global);
      case "get_element":
        return out.element(pointeeOf(op.result), this.get(op.array), op.index);
      case "get_member":
        return out.member(expectKind(pointeeOf(op.record), "record"), this.get(op.record), op.index);
      case "cast":
        return out.cast(op.kind, this.get(op.operand), op.result.type);
      case "cmp":
        return out.compare(op.predicate, this.get(op.left), this.get(op.right));
      case "call": {
        const { callee } = op;
        const type = "kind" in callee ? callee.type : expectKind(pointeeOf(callee), "function");
        const args = out.slots(type).map((slot) => this.argument(slot, op.args));
        return out.call("kind" in callee ? callee.name : this.get(callee), type, args);
      }
      case "if": {
        const otherwise = op.else.length > 0 ? (): void => this.block(op.else) : undefined;
        out.branch(this.get(op.condition), () => this.block(op.then), otherwise);
        return undefined;
      }
      case "return":
        out.return(op.value && this.get(op.value));
        return undefined;
    }
  }
}

export function lowerBody(func: FuncOp, out: Emitter): void {
  const lowering = new Lowering(out);
  lowering.receive(func);
  lowering.block(func.body ?? []);
}
