import type { FunctionType } from "../model/types.js";
import type { GlobalValue } from "../model/values.js";
import type { Block, Records } from "./bitstream.js";
import { BlockId } from "./block-ids.js";
import { readConstants } from "./constants.js";
import { FunctionCode, type Layout, LAYOUTS, Letter, OPERAND_BUNDLE, REMARKS } from "./instructions.js";
import type { ModuleTables } from "./tables.js";
import { functionTypeIn } from "./types.js";
import { ValueTable } from "./values.js";

const CallFlag = { explicitType: 1 << 15, fastMath: 1 << 17, invokeExplicitType: 1 << 13 } as const;
const CONVENTION_MASK = 0x3ff;

export interface StoredCall {
  readonly bit: number;
  /** Among all the instructions of the function, from 0. */
  readonly instruction: number;
  readonly attributes: number;
  readonly convention: number;
  readonly type: FunctionType;
  readonly callee: number;
  readonly argumentCount: number;
}

export interface Body {
  readonly values: ValueTable;
  readonly references: readonly GlobalValue[];
  readonly calls: readonly StoredCall[];
  /** Those with names, metadata and attachments, which are not read yet. */
  readonly blocks: readonly Block[];
}

/** Follows the numbering of values through a function. That takes no types but those of the calls. */
class BodyReader {
  private readonly records: Records;
  private readonly values: ValueTable;
  private readonly calls: StoredCall[] = [];
  private readonly blocks: Block[] = [];
  /** The operands that can be or hold globals. */
  private readonly used: number[] = [];
  private instructions = 0;
  /** The number that the next result of an instruction gets. */
  private nextResult = 0;
  /** The next operand of the record. */
  private index = 0;

  constructor(
    private readonly tables: ModuleTables,
    block: Block,
    parameters: number,
  ) {
    this.values = new ValueTable(tables.stream, tables.values, parameters);
    this.nextResult = this.values.end;
    this.records = tables.stream.open(block, { onBlock: (inner) => this.enter(inner), ignored: REMARKS });
  }

  read(): Body {
    const { records, values, used, calls, blocks } = this;
    // An operand bundle is stored before its call, and written after it.
    const bundled: number[] = [];
    while (records.next()) {
      const { code } = records;
      const layout = LAYOUTS[code];
      this.index = 0;
      if (layout) {
        // Most instructions do not count back far enough to reach a global.
        if (layout.hasAbsolute || records.largest >= this.nextResult - values.lastHolder)
          this.readOperands(layout, used);
        this.count(layout.hasResult);
      } else if (code === FunctionCode.call || code === FunctionCode.invoke || code === FunctionCode.callBr) {
        this.readCall();
        if (bundled.length > 0) for (const id of bundled.splice(0)) used.push(id);
      } else if (code === FunctionCode.operandBundle) this.readOperands(OPERAND_BUNDLE, bundled);
      else if (!REMARKS.has(code)) throw records.invalid(`has an instruction of the unknown code ${code}`);
    }
    return { values, references: values.globalsIn(used, records.start), calls, blocks };
  }

  private enter(block: Block): void {
    if (block.id !== BlockId.constants) {
      this.blocks.push(block);
      return;
    }
    if (this.instructions > 0) throw this.records.invalid("has constants after the instructions");
    readConstants(this.tables.stream, block, this.tables.types, this.values);
    this.nextResult = this.values.end;
  }

  private count(hasResult: boolean): void {
    this.instructions++;
    if (hasResult) this.nextResult++;
  }

  private take(): number {
    return this.records.at(this.index++);
  }

  /** Reads what a letter of a layout stands for, and returns the number of the value. */
  private readOperand(letter: number, used: number[]): number {
    const operand = this.take();
    if (letter === Letter.other) return 0;
    const next = this.nextResult;
    // The distance to a later value has wrapped around at 32 bits. Which one it is does not matter.
    let id = next;
    if (letter === Letter.absolute) id = Math.min(operand, next) | 0;
    else if (letter !== Letter.signed) id -= operand <= next ? operand | 0 : 0;
    else if ((operand & 1) === 0 && operand <= 2 * next) id -= operand >> 1;
    if (id <= this.values.lastHolder) used.push(id);
    else if (letter === Letter.typed && id === next) this.index++;
    return id;
  }

  private readOperands({ operands, repeated, startsWithLast }: Layout, used: number[]): void {
    const start = used.length;
    let beforeLast = start;
    for (let i = 0; i < operands.length; i++) {
      beforeLast = used.length;
      this.readOperand(operands.charCodeAt(i), used);
    }
    if (startsWithLast && beforeLast > start) used.push(...used.splice(start, beforeLast - start));
    while (repeated.length > 0 && this.index + repeated.length <= this.records.length)
      for (let i = 0; i < repeated.length; i++) this.readOperand(repeated.charCodeAt(i), used);
  }

  private readCall(): void {
    const { records, used } = this;
    const { code, start: bit } = records;
    const isInvoke = code === FunctionCode.invoke;
    const attributes = this.take();
    const flags = this.take();
    // Passes over the blocks that it leads to, or its fast-math flags.
    if (isInvoke) this.index += 2;
    else if (code === FunctionCode.callBr) this.index += 2 + records.at(this.index + 1);
    else if (flags & CallFlag.fastMath) this.index++;
    const isExplicit = flags & (isInvoke ? CallFlag.invokeExplicitType : CallFlag.explicitType);
    const stated = isExplicit ? this.tables.types.get(this.take(), bit) : undefined;
    const callee = this.readOperand(Letter.typed, used);
    const type = functionTypeIn(stated ?? this.values.typeOf(callee), bit);

    // Labels and metadata have numbers of their own.
    for (const { kind } of type.parameters)
      this.readOperand(kind === "label" || kind === "metadata" ? Letter.other : Letter.value, used);
    let argumentCount = type.parameters.length;
    for (; type.variadic && this.index < records.length; argumentCount++) this.readOperand(Letter.typed, used);

    const convention = (isInvoke ? flags : flags >> 1) & CONVENTION_MASK;
    this.calls.push({ bit, instruction: this.instructions, attributes, convention, type, callee, argumentCount });
    this.count(type.returns.kind !== "void");
  }
}

export function readBody(tables: ModuleTables, block: Block, parameters: number): Body {
  return new BodyReader(tables, block, parameters).read();
}
