// ClangIR in the syntax of LLVM 22, which lowers no calling convention and has no attributes on parameters.
import {
  type Constant,
  type FuncOp,
  type GlobalLinkageKind,
  type GlobalOp,
  isLocal,
  type ModuleOp,
  type SymbolOp,
} from "../../ir/ops.js";
import { BOOL, type FunctionType, INT, type IrType, layoutOf, pointerTo, type RecordType } from "../../ir/types.js";
import { irName, irString } from "../escape.js";
import { expectKind } from "../../ir/pointee.js";
import { hostOf } from "./hosts.js";
import { type Emitter, lowerBody, type Operand, returnTypeOf, slotName } from "./lower.js";
import { membersOf, memberValues } from "./members.js";
import type { Convention, MachineType, Slot } from "./passing.js";

const FLOATS = { half: "!cir.f16", bfloat: "!cir.bf16", float: "!cir.float", double: "!cir.double" };

const LINKAGES: Record<GlobalLinkageKind, { readonly global: string; readonly func: string }> = {
  external: { global: "external", func: "" },
  internal: { global: "internal", func: "internal private " },
  private: { global: "cir_private", func: "cir_private private " },
  linkonce_odr: { global: "linkonce_odr", func: "linkonce_odr " },
};

class CirModule {
  /** The definition of each alias, after those that it uses. */
  readonly aliases = new Map<string, string>();
  private readonly recordNames = new Map<string, string>();

  constructor(readonly convention: Convention) {}

  private alias(name: string, definition: string): string {
    this.aliases.set(name, `${name} = ${definition}`);
    return name;
  }

  private record(record: RecordType): string {
    const known = this.recordNames.get(record.name);
    if (known) return known;
    const head = `!cir.record<struct ${irString(record.name)}`;
    const members = record.fields && membersOf(record);
    const padded = members?.some(({ field }) => field === undefined) ? "padded " : "";
    const body = members ? `${padded}{${members.map(({ type }) => this.type(type)).join(", ")}}` : "incomplete";
    const name = /^\w+$/.test(record.name) ? `!rec_${record.name}` : `!rec${this.recordNames.size}`;
    this.recordNames.set(record.name, name);
    return this.alias(name, `${head} ${body}>`);
  }

  type(type: MachineType): string {
    switch (type.kind) {
      case "void":
        return this.alias("!void", "!cir.void");
      case "bool":
        return "!cir.bool";
      case "int":
      case "bits": {
        const sign = type.kind === "int" && type.signed ? "s" : "u";
        return this.alias(`!${sign}${type.bits}i`, `!cir.int<${sign}, ${type.bits}>`);
      }
      case "float":
        return FLOATS[type.format];
      case "pointer":
        return `!cir.ptr<${this.type(type.pointee)}>`;
      case "array":
        return `!cir.array<${this.type(type.element)} x ${type.length}>`;
      case "vector":
        return `!cir.vector<${type.length} x ${this.type(type.element)}>`;
      case "record":
        return this.record(type);
      case "function":
        return `!cir.func<(${this.parameters(type).join(", ")})${this.arrow(type)}>`;
    }
  }

  parameters(type: FunctionType): string[] {
    return this.convention.slotsWithoutByval(type.parameters).map((slot) => this.type(slot.type));
  }

  arrow(type: FunctionType): string {
    return type.returns.kind === "void" ? "" : ` -> ${this.type(returnTypeOf(type))}`;
  }

  number(type: MachineType, value: bigint): string {
    if (type.kind === "bool") return `#cir.bool<${value !== 0n}> : !cir.bool`;
    return `${type.kind === "pointer" ? "#cir.ptr<null>" : `#cir.int<${value}>`} : ${this.type(type)}`;
  }

  constant(type: IrType, constant: Constant): string {
    const typed = (text: string): string => `${text} : ${this.type(type)}`;
    switch (constant.kind) {
      case "zero":
        if (type.kind === "float") return typed("#cir.fp<0.000000e+00>");
        return type.kind === "record" || type.kind === "array" ? typed("#cir.zero") : this.number(type, 0n);
      case "int":
        return this.number(type, constant.value);
      case "bytes":
        return typed(`#cir.const_array<${typed(irString(constant.bytes))}>`);
      case "address":
        return typed(`#cir.global_view<@${irName(constant.global.name)}>`);
      case "record": {
        const members = memberValues(expectKind(type, "record"), constant.fields);
        return typed(`#cir.const_record<{${members.map((member) => this.constant(...member)).join(", ")}}>`);
      }
    }
  }

  global({ name, type, linkage, initializer, isConstant, section, alignment }: GlobalOp): string {
    const isHidden = !initializer || isLocal({ linkage });
    const head = `${isHidden ? '"private" ' : ""}${isConstant ? "constant " : ""}${LINKAGES[linkage].global}`;
    const value = initializer ? `= ${this.constant(type, initializer)}` : `: ${this.type(type)}`;
    const placement = section === undefined ? "" : `, section = ${irString(section)}`;
    const attributes = `{alignment = ${alignment ?? layoutOf(type).alignment} : i64${placement}}`;
    return `  cir.global ${head} @${irName(name)} ${value} ${attributes}`;
  }

  func(func: FuncOp): string {
    const types = this.parameters(func.type);
    const signature = (list: string[]): string => `@${irName(func.name)}(${list.join(", ")})${this.arrow(func.type)}`;
    if (!func.body) return `  cir.func private ${signature(types)}`;
    const body = new CirBody(this);
    lowerBody(func, body);
    const head = [
      LINKAGES[func.linkage].func + signature(types.map((type, index) => `${slotName(index)}: ${type}`)),
      ...(func.isConstructor ? ["global_ctor"] : []),
      ...(func.kernelName === undefined ? [] : [`attributes {cu.kernel_name = ${irString(func.kernelName)}}`]),
    ];
    return [`  cir.func ${head.join(" ")} {`, ...body.lines, "  }"].join("\n");
  }
}

/** An operand's type is the one that CIR gave it, which for an address need not be the one that its user wants. */
class CirBody implements Emitter {
  readonly lines: string[] = [];
  private indent = "    ";
  private count = 0;

  constructor(private readonly module: CirModule) {}

  private write(line: string): void {
    this.lines.push(this.indent + line);
  }

  private define(type: MachineType, operation: string): Operand {
    const text = `%${this.count++}`;
    this.write(`${text} = ${operation}`);
    return { text, type };
  }

  /** The name of the address as a pointer to `pointee`, and the text of that type. */
  private pointer(address: Operand, pointee: MachineType): [string, string] {
    const [from, to] = [this.module.type(address.type), `!cir.ptr<${this.module.type(pointee)}>`];
    if (from === to) return [address.text, to];
    return [this.define(address.type, `cir.cast bitcast ${address.text} : ${from} -> ${to}`).text, to];
  }

  slots(type: FunctionType): Slot[] {
    return this.module.convention.slotsWithoutByval(type.parameters);
  }

  constant(type: MachineType, value: bigint): Operand {
    return this.define(type, `cir.const ${this.module.number(type, value)}`);
  }

  alloca(type: IrType, alignment: number, name: string): Operand {
    const types = `${this.module.type(type)}, ${this.module.type(pointerTo(type))}`;
    return this.define(pointerTo(type), `cir.alloca ${types}, [${irString(name)}] {alignment = ${alignment} : i64}`);
  }

  load(type: MachineType, address: Operand): Operand {
    const [name, pointer] = this.pointer(address, type);
    return this.define(type, `cir.load ${name} : ${pointer}, ${this.module.type(type)}`);
  }

  store(value: Operand, address: Operand): void {
    const [name, pointer] = this.pointer(address, value.type);
    this.write(`cir.store ${value.text}, ${name} : ${this.module.type(value.type)}, ${pointer}`);
  }

  copy(type: IrType, from: Operand, to: Operand): void {
    const [[source], [target, pointer]] = [this.pointer(from, type), this.pointer(to, type)];
    this.write(`cir.copy ${source} to ${target} : ${pointer}`);
  }

  global({ name, type }: SymbolOp): Operand {
    return this.define(pointerTo(type), `cir.get_global @${irName(name)} : ${this.module.type(pointerTo(type))}`);
  }

  element(type: IrType, first: Operand, index: number): Operand {
    const [name, pointer] = this.pointer(first, type);
    const stride = this.constant(INT, BigInt(index)).text;
    const types = `(${pointer}, ${this.module.type(INT)}) -> ${pointer}`;
    return this.define(pointerTo(type), `cir.ptr_stride ${name}, ${stride} : ${types}`);
  }

  member(record: RecordType, address: Operand, field: number): Operand {
    const members = membersOf(record);
    const index = members.findIndex((candidate) => candidate.field === field);
    const member = members[index];
    if (!member) throw new TypeError(`${record.name} has no field ${field}`);
    const [name, pointer] = this.pointer(address, record);
    const type = pointerTo(member.type);
    const types = `${pointer} -> ${this.module.type(type)}`;
    return this.define(
      type,
      `cir.get_member ${name}[${index}] {name = ${irString(record.fields?.[field]?.name ?? "")}} : ${types}`,
    );
  }

  cast(kind: Parameters<Emitter["cast"]>[0], operand: Operand, type: IrType): Operand {
    const [from, to] = [this.module.type(operand.type), this.module.type(type)];
    return from === to ? operand : this.define(type, `cir.cast ${kind} ${operand.text} : ${from} -> ${to}`);
  }

  compare(predicate: Parameters<Emitter["compare"]>[0], left: Operand, right: Operand): Operand {
    const types = `${this.module.type(left.type)}, !cir.bool`;
    return this.define(BOOL, `cir.cmp(${predicate}, ${left.text}, ${right.text}) : ${types}`);
  }

  call(callee: string | Operand, type: FunctionType, args: readonly Operand[]): Operand {
    const slots = this.slots(type);
    const names = args.map((arg, index) => {
      const slot = slots[index];
      return slot?.type.kind === "pointer" ? this.pointer(arg, slot.type.pointee)[0] : arg.text;
    });
    const isDirect = typeof callee === "string";
    const types = [...(isDirect ? [] : [this.module.type(callee.type)]), ...this.module.parameters(type)];
    const target = isDirect ? `@${irName(callee)}` : callee.text;
    const call = `cir.call ${target}(${names.join(", ")}) : (${types.join(", ")})`;
    if (type.returns.kind !== "void") return this.define(type.returns, call + this.module.arrow(type));
    this.write(`${call} -> ()`);
    return { text: "", type: type.returns };
  }

  branch(condition: Operand, then: () => void, otherwise: (() => void) | undefined): void {
    const region = (opening: string, emit: () => void): void => {
      this.write(opening);
      this.indent += "  ";
      emit();
      this.indent = this.indent.slice(2);
    };
    region(`cir.if ${condition.text} {`, then);
    if (otherwise) region("} else {", otherwise);
    this.write("}");
  }

  return(value: Operand | undefined): void {
    this.write(value ? `cir.return ${value.text} : ${this.module.type(value.type)}` : "cir.return");
  }
}

/** ClangIR for Linux on x86-64 or AArch64. Throws a `RangeError` for any other triple. */
export function printCir({ symbols }: ModuleOp, { triple }: { readonly triple: string }): string {
  const module = new CirModule(hostOf(triple).convention);
  const functions = symbols.filter((symbol) => symbol.kind === "func");
  const definitions = [
    ...symbols.filter((symbol) => symbol.kind === "global").map((global) => module.global(global)),
    ...functions.map((func) => module.func(func)),
  ];
  const constructors = functions
    .filter((func) => func.isConstructor)
    .map(({ name }) => `#cir.global_ctor<${irString(name)}, 65535>`);
  const attributes = [
    `cir.triple = "${triple}"`,
    ...(constructors.length > 0 ? [`cir.global_ctors = [${constructors.join(", ")}]`] : []),
  ];
  const head = `module attributes {${attributes.join(", ")}} {`;
  return [...module.aliases.values(), head, ...definitions, "}\n"].join("\n");
}
