import type { FuncOp, Op, SymbolOp, Value } from "../../ir/ops.js";
import { BOOL, type IrType, layoutOf, pointerTo } from "../../ir/types.js";
import { expectKind, pointeeOf } from "../../ir/pointee.js";
import { addressOf, convert, type Expression, literal, operand } from "./expressions.js";
import { type Folding, planFolding } from "./folding.js";
import { Names } from "./names.js";
import type { CTypes } from "./types.js";

/** What a function needs of the file around it. */
export interface FileScope {
  readonly names: Names;
  readonly types: CTypes;
  addressOf(symbol: SymbolOp): Expression;
}

const OPERATORS = { eq: ["==", "!="], ne: ["!=", "=="], gt: [">", "<="] } as const;

export function parameterNames({ parameters }: FuncOp, names: Names): string[] {
  return parameters.map(({ name }, index) => names.like(name ?? `arg${index}`));
}

function comparison(predicate: keyof typeof OPERATORS, left: Expression, right: string): Expression {
  const [holds, fails] = OPERATORS[predicate];
  const written = (operator: string): string => `${operand(left, "prefix")} ${operator} ${right}`;
  return { text: written(holds), negation: written(fails), type: BOOL, isStable: false };
}

class Body {
  readonly parameters: string[];
  private readonly names: Names;
  private readonly folding: Folding;
  private readonly expressions = new Map<number, Expression>();

  constructor(
    private readonly func: FuncOp,
    private readonly file: FileScope,
  ) {
    this.names = new Names(file.names);
    this.folding = planFolding(func);
    this.parameters = parameterNames(func, this.names);
    func.parameters.forEach(({ id, type }, index) => {
      this.expressions.set(id, { text: this.parameters[index] ?? "", type, isStable: true });
    });
  }

  lines(): string[] {
    const { parameters, body = [] } = this.func;
    const unused = parameters.filter(({ id }) => !this.folding.users.has(id));
    const lines = [...unused.map((value) => `  (void)${this.get(value).text};`), ...this.block(body)];
    return lines.at(-1) === "  return;" ? lines.slice(0, -1) : lines;
  }

  private block(ops: readonly Op[]): string[] {
    return ops.flatMap((op) => this.statements(op)).map((line) => `  ${line}`);
  }

  private get(value: Value): Expression {
    const expression = this.expressions.get(value.id);
    if (!expression) throw new TypeError(`value ${value.id} is used before it is defined`);
    return expression;
  }

  private as(value: Value, type: IrType = value.type): string {
    return convert(this.get(value), type, this.file.types);
  }

  /** What `address` points to. */
  private place(address: Value): { readonly text: string; readonly type: IrType } {
    const { place } = this.get(address);
    const { types } = this.file;
    const type = pointeeOf(address);
    if (place && types.areSpelledAlike(place.type, type)) return place;
    return { text: `*${this.as(address, pointerTo(type))}`, type };
  }

  private part(whole: Value, suffix: string, type: IrType): Expression {
    const { isStable, type: pointer } = this.get(whole);
    const isConst = pointer.kind === "pointer" && pointer.toConst === true;
    return addressOf(operand(this.place(whole), "postfix") + suffix, type, { isConst, isStable });
  }

  private expression(op: Exclude<Op, { op: "alloca" | "store" | "if" | "return" }>): Expression {
    switch (op.op) {
      case "const":
        return { text: literal(op.result.type, op.value), type: op.result.type, isStable: true };
      case "get_global":
        return this.file.addressOf(op.global);
      case "load":
        return { ...this.place(op.address), isStable: false };
      case "get_element": {
        const element = this.part(op.array, `[${op.index}]`, expectKind(pointeeOf(op.array), "array").element);
        const decays = op.index === 0 && element.text.startsWith("&");
        return decays ? { ...element, text: this.place(op.array).text } : element;
      }
      case "get_member": {
        const record = expectKind(pointeeOf(op.record), "record");
        const type = record.fields?.[op.index]?.type ?? pointeeOf(op.result);
        return this.part(op.record, `.${this.file.types.fieldNames(record)[op.index] ?? ""}`, type);
      }
      case "cast": {
        const from = this.get(op.operand);
        const { type } = op.result;
        if (op.kind === "bitcast") return from;
        if (op.kind !== "integral") return comparison("ne", from, literal(from.type, 0n));
        return { text: `(${this.file.types.declare(type)})${operand(from, "prefix")}`, type, isStable: from.isStable };
      }
      case "cmp":
        return comparison(op.predicate, this.get(op.left), operand(this.get(op.right), "prefix"));
      case "call": {
        const { callee } = op;
        const type = "kind" in callee ? callee.type : expectKind(pointeeOf(callee), "function");
        const name = "kind" in callee ? this.file.addressOf(callee).text : this.as(callee);
        const args = op.args.map((arg, index) => this.as(arg, type.parameters[index]));
        return {
          text: `${operand({ text: name }, "postfix")}(${args.join(", ")})`,
          type: type.returns,
          isStable: false,
        };
      }
    }
  }

  private variable({ result, alignment }: Extract<Op, { op: "alloca" }>): string[] {
    if (!this.folding.users.has(result.id)) return [];
    const home = this.folding.homes.get(result.id);
    const type = home?.type ?? pointeeOf(result);
    const name = home ? this.get(home).text : this.names.like(result.name ?? "local");
    this.expressions.set(result.id, addressOf(name, type));
    const aligned = alignment > layoutOf(type).alignment ? ` __attribute__((aligned(${alignment})))` : "";
    return home ? [] : [`${this.file.types.declare(type, name)}${aligned};`];
  }

  private statements(op: Op): string[] {
    switch (op.op) {
      case "alloca":
        return this.variable(op);
      case "store": {
        if (this.folding.homes.get(op.address.id)?.id === op.value.id) return [];
        const { text, type } = this.place(op.address);
        return [`${text} = ${this.as(op.value, type)};`];
      }
      case "if": {
        const { text, negation = `!${text}` } = this.get(op.condition);
        const [then, otherwise] = [this.block(op.then), this.block(op.else)];
        if (then.length === 0) return [`if (${negation}) {`, ...otherwise, "}"];
        return [`if (${text}) {`, ...then, ...(otherwise.length > 0 ? ["} else {", ...otherwise] : []), "}"];
      }
      case "return":
        return [op.value ? `return ${this.as(op.value, this.func.type.returns)};` : "return;"];
      default: {
        const { result } = op;
        if (!result || !this.folding.users.has(result.id))
          return op.op === "call" ? [`${this.expression(op).text};`] : [];
        const expression = this.expression(op);
        this.expressions.set(result.id, expression);
        if (expression.isStable || this.folding.folded.has(op)) return [];
        const name = this.names.like(result.name ?? (op.op === "call" ? "result" : "value"));
        const line = `${this.file.types.declare(result.type, name)} = ${this.as(result)};`;
        this.expressions.set(result.id, { text: name, type: result.type, isStable: true });
        return [line];
      }
    }
  }
}

/** The definition, without its storage class and attributes. */
export function printFunction(func: FuncOp, name: string, file: FileScope): string {
  const body = new Body(func, file);
  return [`${file.types.declare(func.type, name, { parameters: body.parameters })} {`, ...body.lines(), "}"].join("\n");
}
