import { LIMITS } from "../limits.js";
import type { Type } from "../model/types.js";
import { type GlobalValue, integerConstant, LOCAL, type Value } from "../model/values.js";
import { bitcodeError } from "./bits.js";
import type { Bitstream } from "./bitstream.js";

/** A constant as it is stored. It can name values that come after it, so those stay numbers. */
export interface StoredConstant {
  readonly kind: "stored";
  readonly type: Type;
  /** Undefined unless it is made of other values. */
  readonly operands: readonly number[] | undefined;
  /** For the few that the model takes apart: an integer's value, a cast's operation, or inline assembly. */
  readonly meaning: number | bigint | "bitcast" | "addrspacecast" | Value | undefined;
}

/**
 * Values by number. A module counts its globals, then its constants. A function goes on from there with its
 * parameters, its constants and the results of its instructions, of which only the constants are kept.
 */
export class ValueTable {
  private readonly entries: (GlobalValue | StoredConstant)[] = [];
  private readonly first: number;
  /** No value after this one is a global, or a constant with operands. */
  lastHolder: number;

  constructor(
    private readonly stream: Bitstream,
    private readonly outer?: ValueTable,
    parameters = 0,
  ) {
    this.first = (outer?.end ?? 0) + parameters;
    this.lastHolder = outer?.lastHolder ?? -1;
  }

  /** The number after the last global or constant. */
  get end(): number {
    return this.first + this.entries.length;
  }

  add(entry: GlobalValue | StoredConstant): void {
    if (entry.kind !== "stored" || entry.operands) this.lastHolder = this.end;
    this.entries.push(entry);
  }

  /** Undefined for a parameter or the result of an instruction. */
  typeOf(id: number): Type | undefined {
    return this.entry(id)?.type;
  }

  /** `bit` places an error. */
  get(id: number, bit: number, depth = 0): Value {
    const entry = this.entry(id);
    if (!entry && !this.outer) throw bitcodeError(bit, `uses value ${id}, but there are only ${this.end}`);
    if (entry?.kind !== "stored") return entry ?? LOCAL;
    const { type, meaning, operands } = entry;
    if (typeof meaning === "object") return meaning;
    if (typeof meaning !== "string") {
      if (meaning === undefined || type.kind !== "integer") return { kind: "constant", type };
      return integerConstant(type.bits, BigInt(meaning));
    }
    const limit = LIMITS.nesting;
    if (depth >= limit) throw bitcodeError(bit, `has a cast that holds itself, or nests more than ${limit} deep`);
    this.stream.spend(1, bit);
    return { kind: "cast", operation: meaning, operand: this.get(operands?.[0] ?? id, bit, depth + 1), type };
  }

  /** The globals among these values and inside them, in the order in which text would name them first. */
  globalsIn(ids: readonly number[], bit: number): GlobalValue[] {
    const globals = new Set<GlobalValue>();
    const opened = new Set<StoredConstant>();
    const pending = ids.toReversed();
    for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
      const entry = this.entry(id);
      if (!entry) continue;
      if (entry.kind !== "stored") globals.add(entry);
      else if (entry.operands && !opened.has(entry)) {
        opened.add(entry);
        this.stream.spend(entry.operands.length, bit);
        for (const operand of entry.operands.toReversed()) pending.push(operand);
      }
    }
    return [...globals];
  }

  private entry(id: number): GlobalValue | StoredConstant | undefined {
    if (id >= this.end) return undefined;
    return id >= this.first ? this.entries[id - this.first] : this.outer?.entry(id);
  }
}
