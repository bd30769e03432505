// Decides which values need a variable, and which can be written where they are used.
import type { FuncOp, Op, Value } from "../../ir/ops.js";
import { layoutOf } from "../../ir/types.js";
import { pointeeOf } from "../../ir/pointee.js";

export interface Folding {
  /** The operations that need each value, by its id. One without any is dead. */
  readonly users: ReadonlyMap<number, readonly Op[]>;
  readonly folded: ReadonlySet<Op>;
  /** By the id of an `alloca`, the parameter that it only gives an address to. In C, a parameter has one. */
  readonly homes: ReadonlyMap<number, Value>;
}

function operandsOf(op: Op): readonly Value[] {
  switch (op.op) {
    case "const":
    case "alloca":
    case "get_global":
      return [];
    case "load":
      return [op.address];
    case "store":
      return [op.value, op.address];
    case "get_element":
      return [op.array];
    case "get_member":
      return [op.record];
    case "cast":
      return [op.operand];
    case "cmp":
      return [op.left, op.right];
    case "call":
      return "kind" in op.callee ? op.args : [op.callee, ...op.args];
    case "if":
      return [op.condition];
    case "return":
      return op.value ? [op.value] : [];
  }
}

function hasEffect(op: Op): boolean {
  return op.op === "store" || op.op === "call" || op.op === "if" || op.op === "return";
}

export function planFolding({ body = [], parameters }: FuncOp): Folding {
  const users = new Map<number, Op[]>();
  const folded = new Set<Op>();

  // Backwards, so that all of a value's users are known when its definition is reached.
  const visit = (block: readonly Op[]): void => {
    /** The position at which each operation's operands are evaluated. */
    const evaluatedAt = new Map<Op, number>();
    let [nextEffect, nextLoad] = [Infinity, Infinity];
    let position = block.length;
    for (const op of block.toReversed()) {
      position--;
      const own = ("result" in op && op.result && users.get(op.result.id)) || [];
      if (own.length === 0 && !hasEffect(op)) continue;
      if (op.op === "if") [op.else, op.then].forEach(visit);

      const target = own.length === 1 && own[0] ? evaluatedAt.get(own[0]) : undefined;
      // A load must not move past an effect, nor a call past either.
      const limit = op.op === "load" ? nextEffect : op.op === "call" ? Math.min(nextEffect, nextLoad) : Infinity;
      const moves = target !== undefined && target <= limit && op.op !== "alloca";
      if (moves) folded.add(op);
      evaluatedAt.set(op, moves && !hasEffect(op) ? target : position);

      if (hasEffect(op)) nextEffect = position;
      if (op.op === "load") nextLoad = position;
      for (const { id } of operandsOf(op)) {
        const list = users.get(id) ?? [];
        list.push(op);
        users.set(id, list);
      }
    }
  };
  visit(body);

  const homes = new Map<number, Value>();
  const parameterIds = new Set(parameters.map(({ id }) => id));
  for (const op of body) {
    if (op.op !== "alloca" || op.alignment > layoutOf(pointeeOf(op.result)).alignment) continue;
    const first = users.get(op.result.id)?.at(-1);
    if (first?.op !== "store" || first.address.id !== op.result.id) continue;
    const { id } = first.value;
    if (parameterIds.has(id) && users.get(id)?.length === 1) homes.set(op.result.id, first.value);
  }
  return { users, folded, homes };
}
