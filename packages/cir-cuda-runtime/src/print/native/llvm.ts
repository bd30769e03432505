import type { Constant, FuncOp, GlobalOp, ModuleOp, SymbolOp } from "../../ir/ops.js";
import { BOOL, BYTE, type FunctionType, type IrType, layoutOf, type RecordType, VOID_POINTER } from "../../ir/types.js";
import { irName, irString } from "../escape.js";
import { expectKind } from "../../ir/pointee.js";
import { hostOf } from "./hosts.js";
import { type Emitter, lowerBody, type Operand, returnTypeOf, slotName } from "./lower.js";
import { membersOf, memberValues } from "./members.js";
import { type Convention, type MachineType, type Slot, WORD_BYTES } from "./passing.js";

const MEMCPY = "@llvm.memcpy.p0.p0.i64";

function symbolName(name: string): string {
  // LLVM gives such names a meaning of its own, and no escape takes it away.
  if (name === "" || name.startsWith("llvm.") || name.startsWith("\x01")) {
    throw new RangeError(`LLVM IR cannot have a symbol named ${JSON.stringify(name)}`);
  }
  return `@${irName(name)}`;
}

function words(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

class LlvmModule {
  readonly records = new Map<string, string>();

  constructor(readonly convention: Convention) {}

  type(type: MachineType): string {
    switch (type.kind) {
      case "void":
        return "void";
      case "bool":
        return "i1";
      case "int":
      case "bits":
        return `i${type.bits}`;
      case "float":
        return type.format;
      case "pointer":
      case "function":
        return "ptr";
      case "array":
        return `[${type.length} x ${this.stored(type.element)}]`;
      case "vector":
        return `<${type.length} x ${this.type(type.element)}>`;
      case "record": {
        const name = `%${irName(`struct.${type.name}`)}`;
        if (!this.records.has(name)) {
          const members = membersOf(type).map((member) => this.stored(member.type));
          this.records.set(name, `${name} = type { ${members.join(", ")} }`);
        }
        return name;
      }
    }
  }

  /** In memory, a bool is a byte. */
  stored(type: MachineType): string {
    return this.type(type.kind === "bool" ? BYTE : type);
  }

  /** What a definition, a declaration and a call have in common. */
  signature(type: FunctionType, name: string, valueOf: (index: number) => string | undefined): string {
    const parameters = this.convention.slots(type.parameters).map((slot, index) => {
      const byval = slot.kind === "address" && slot.byval;
      const attribute = byval ? `byval(${this.type(byval.type)}) align ${byval.alignment}` : slot.attribute;
      return words(this.type(slot.type), attribute, valueOf(index));
    });
    const returns = returnTypeOf(type);
    return words(this.convention.extension(returns), this.type(returns), `${name}(${parameters.join(", ")})`);
  }

  constant(type: IrType, constant: Constant): string {
    const typed = (text: string): string => `${this.stored(type)} ${text}`;
    switch (constant.kind) {
      case "zero":
        return typed(type.kind === "pointer" ? "null" : "zeroinitializer");
      case "int":
        return typed(type.kind === "pointer" ? "null" : String(constant.value));
      case "bytes":
        return typed(`c${irString(constant.bytes)}`);
      case "address":
        return typed(symbolName(constant.global.name));
      case "record": {
        const members = memberValues(expectKind(type, "record"), constant.fields);
        return typed(`{ ${members.map((member) => this.constant(...member)).join(", ")} }`);
      }
    }
  }

  global({ name, type, linkage, initializer, isConstant, section, alignment }: GlobalOp): string {
    const definition = words(
      initializer ? linkage !== "external" && linkage : "external",
      isConstant ? "constant" : "global",
      initializer ? this.constant(type, initializer) : this.stored(type),
    );
    const placement = section === undefined ? "" : `, section ${irString(section)}`;
    return `${symbolName(name)} = ${definition}${placement}, align ${alignment ?? layoutOf(type).alignment}`;
  }

  func(func: FuncOp): string {
    const name = symbolName(func.name);
    if (!func.body) return `declare ${this.signature(func.type, name, () => undefined)}`;
    const body = new LlvmBody(this);
    lowerBody(func, body);
    const head = words(
      "define",
      func.linkage !== "external" && func.linkage,
      this.signature(func.type, name, slotName),
    );
    return [`${head} {`, "entry:", ...body.allocas, ...body.lines, "}"].join("\n");
  }
}

class LlvmBody implements Emitter {
  readonly allocas: string[] = [];
  readonly lines: string[] = [];
  private count = 0;

  constructor(private readonly module: LlvmModule) {}

  private define(type: MachineType, instruction: string): Operand {
    const text = `%v${this.count++}`;
    this.lines.push(`  ${text} = ${instruction}`);
    return { text, type };
  }

  private typed({ type, text }: Operand): string {
    return `${this.module.type(type)} ${text}`;
  }

  /** A piece of a record can be more aligned by its type than the copy that holds it. */
  private alignment(type: MachineType): number {
    return type.kind === "bits" || type.kind === "vector" ? 1 : Math.min(layoutOf(type).alignment, WORD_BYTES);
  }

  slots(type: FunctionType): Slot[] {
    return this.module.convention.slots(type.parameters);
  }

  constant(type: MachineType, value: bigint): Operand {
    return { type, text: type.kind === "pointer" ? "null" : String(value) };
  }

  alloca(type: IrType, alignment: number, name: string): Operand {
    const text = `%${irName(`${name}.${this.count++}`)}`;
    this.allocas.push(`  ${text} = alloca ${this.module.stored(type)}, align ${alignment}`);
    return { text, type: VOID_POINTER };
  }

  load(type: MachineType, address: Operand): Operand {
    if (type.kind === "bool") return this.define(type, `trunc ${this.typed(this.load(BYTE, address))} to i1`);
    return this.define(type, `load ${this.module.type(type)}, ptr ${address.text}, align ${this.alignment(type)}`);
  }

  store(value: Operand, address: Operand): void {
    const stored = value.type.kind === "bool" ? this.cast("integral", value, BYTE) : value;
    this.lines.push(`  store ${this.typed(stored)}, ptr ${address.text}, align ${this.alignment(stored.type)}`);
  }

  copy(type: IrType, from: Operand, to: Operand): void {
    this.lines.push(`  call void ${MEMCPY}(ptr ${to.text}, ptr ${from.text}, i64 ${layoutOf(type).size}, i1 false)`);
  }

  global(symbol: SymbolOp): Operand {
    return { text: symbolName(symbol.name), type: VOID_POINTER };
  }

  element(type: IrType, first: Operand, index: number): Operand {
    return this.define(VOID_POINTER, `getelementptr ${this.module.stored(type)}, ptr ${first.text}, i64 ${index}`);
  }

  member(record: RecordType, address: Operand, field: number): Operand {
    const index = membersOf(record).findIndex((member) => member.field === field);
    const type = this.module.type(record);
    return this.define(VOID_POINTER, `getelementptr ${type}, ptr ${address.text}, i32 0, i32 ${index}`);
  }

  cast(kind: Parameters<Emitter["cast"]>[0], operand: Operand, type: IrType): Operand {
    if (kind === "bitcast") return operand;
    if (kind !== "integral") return this.compare("ne", operand, this.constant(operand.type, 0n));
    const from = operand.type.kind === "int" ? operand.type : { bits: 1, signed: false };
    const { bits } = expectKind(type, "int");
    if (bits === from.bits) return { text: operand.text, type };
    const instruction = bits < from.bits ? "trunc" : from.signed ? "sext" : "zext";
    return this.define(type, `${instruction} ${this.typed(operand)} to i${bits}`);
  }

  compare(predicate: Parameters<Emitter["compare"]>[0], left: Operand, right: Operand): Operand {
    const sign = predicate !== "gt" ? "" : left.type.kind === "int" && left.type.signed ? "s" : "u";
    return this.define(BOOL, `icmp ${sign}${predicate} ${this.typed(left)}, ${right.text}`);
  }

  call(callee: string | Operand, type: FunctionType, args: readonly Operand[]): Operand {
    const name = typeof callee === "string" ? symbolName(callee) : callee.text;
    const call = `call ${this.module.signature(type, name, (index) => args[index]?.text)}`;
    if (type.returns.kind !== "void") return this.define(type.returns, call);
    this.lines.push(`  ${call}`);
    return { text: "", type: type.returns };
  }

  branch(condition: Operand, then: () => void, otherwise: (() => void) | undefined): void {
    const id = this.count++;
    const arm = (label: string, emit: () => void): void => {
      this.lines.push(`${label}${id}:`);
      emit();
      if (!this.lines.at(-1)?.startsWith("  ret ")) this.lines.push(`  br label %end${id}`);
    };
    this.lines.push(`  br ${this.typed(condition)}, label %then${id}, label %${otherwise ? "else" : "end"}${id}`);
    arm("then", then);
    if (otherwise) arm("else", otherwise);
    this.lines.push(`end${id}:`);
  }

  return(value: Operand | undefined): void {
    this.lines.push(`  ret ${value ? this.typed(value) : "void"}`);
  }
}

/** LLVM IR for Linux on x86-64 or AArch64. Throws a `RangeError` for any other triple. */
export function printLlvm({ symbols }: ModuleOp, { triple }: { readonly triple: string }): string {
  const { convention, dataLayout } = hostOf(triple);
  const module = new LlvmModule(convention);
  const functions = symbols.filter((symbol) => symbol.kind === "func");
  const globals = symbols.filter((symbol) => symbol.kind === "global").map((global) => module.global(global));
  const constructors = functions
    .filter((func) => func.isConstructor)
    .map(({ name }) => `{ i32, ptr, ptr } { i32 65535, ptr ${symbolName(name)}, ptr null }`);
  if (constructors.length > 0) {
    const type = `[${constructors.length} x { i32, ptr, ptr }]`;
    globals.push(`@llvm.global_ctors = appending global ${type} [${constructors.join(", ")}]`);
  }
  const bodies = functions.map((func) => module.func(func));
  const sections = [
    `target datalayout = "${dataLayout}"\ntarget triple = "${triple}"`,
    [...module.records.values()].join("\n"),
    globals.join("\n"),
    ...bodies,
    `declare void ${MEMCPY}(ptr, ptr, i64, i1)`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
