import { type Constant, type FuncOp, isDefined, type ModuleOp, type Op, type SymbolOp, type Value } from "./ops.js";
import { formatType, isSameType } from "./format-type.js";
import { BOOL, type IrType, layoutOf, pointerTo, type RecordType, VOID } from "./types.js";

/** A module breaks a rule of the IR. */
export class VerifyError extends Error {
  override readonly name = "VerifyError";
}

const CASTS = {
  bitcast: ["pointer", "pointer"],
  integral: ["int", "int"],
  int_to_bool: ["int", "bool"],
  ptr_to_bool: ["pointer", "bool"],
} as const;

/** Checks types, scopes, terminators and names, and throws a `VerifyError` for the first fault. */
export function verifyModule(module: ModuleOp): void {
  const context: Context = { symbols: new Set(module.symbols), records: new Map(), seenRecords: new Set() };
  const names = new Set<string>();
  for (const symbol of module.symbols) {
    const verifier = new SymbolVerifier(symbol, context);
    verifier.require(!names.has(symbol.name), "another symbol has the same name");
    names.add(symbol.name);
    verifier.verify();
  }
}

interface Context {
  readonly symbols: ReadonlySet<SymbolOp>;
  /** What each defined record holds, by its name. */
  readonly records: Map<string, string>;
  readonly seenRecords: Set<RecordType>;
}

class SymbolVerifier {
  readonly #ids = new Set<number>();
  readonly #visible = new Map<number, IrType>();

  constructor(
    private readonly symbol: SymbolOp,
    private readonly context: Context,
  ) {}

  require(holds: boolean, fault: string): void {
    if (!holds) this.#fail(fault);
  }

  verify(): void {
    const { symbol } = this;
    this.require(symbol.name !== "" && !symbol.name.includes("\0"), "a name cannot be empty or hold a NUL");
    this.require(
      isDefined(symbol) || symbol.linkage === "external",
      `it is ${symbol.linkage}, so it needs a definition`,
    );
    this.#type(symbol.type);
    if (symbol.kind === "func") this.#function(symbol);
    else if (symbol.initializer) {
      this.#sized(symbol.type);
      if (symbol.alignment !== undefined) this.#alignment(symbol.alignment);
      this.#constant(symbol.initializer, symbol.type);
    }
  }

  #fail(fault: string): never {
    throw new VerifyError(`${JSON.stringify(this.symbol.name)}: ${fault}`);
  }

  #expect(actual: IrType, expected: IrType, what: string): void {
    if (!isSameType(actual, expected)) this.#fail(`${what} is ${formatType(actual)}, not ${formatType(expected)}`);
  }

  #type(type: IrType): void {
    if (type.kind === "pointer") this.#type(type.pointee);
    else if (type.kind === "array") this.#type(type.element);
    else if (type.kind === "function") for (const part of [type.returns, ...type.parameters]) this.#type(part);
    else if (type.kind === "record" && !this.context.seenRecords.has(type)) {
      this.context.seenRecords.add(type);
      this.require(/^[A-Za-z_]\w*$/.test(type.name), `the record ${JSON.stringify(type.name)} needs a C identifier`);
      if (!type.fields) return;
      const contents = [type.alignment, ...type.fields.map((field) => formatType(field.type))].join(";");
      this.require((this.context.records.get(type.name) ?? contents) === contents, `two records are ${type.name}`);
      this.context.records.set(type.name, contents);
      for (const field of type.fields) this.#type(field.type);
    }
  }

  #sized(type: IrType): void {
    try {
      layoutOf(type);
    } catch (error) {
      if (error instanceof TypeError) this.#fail(error.message);
      throw error;
    }
  }

  #alignment(bytes: number): void {
    if (bytes < 1 || !Number.isInteger(Math.log2(bytes))) this.#fail(`an alignment of ${bytes} is no power of two`);
  }

  #member(symbol: SymbolOp): void {
    if (!this.context.symbols.has(symbol)) this.#fail(`${JSON.stringify(symbol.name)} is not in the module`);
  }

  #integer(value: bigint, type: IrType): void {
    const fits =
      type.kind === "int"
        ? value === (type.signed ? BigInt.asIntN(type.bits, value) : BigInt.asUintN(type.bits, value))
        : (type.kind === "pointer" && value === 0n) || (type.kind === "bool" && (value === 0n || value === 1n));
    if (!fits) this.#fail(`${value} is no value of ${formatType(type)}`);
  }

  #constant(constant: Constant, type: IrType): void {
    const misfit = `the initializer does not fit ${formatType(type)}`;
    switch (constant.kind) {
      case "zero":
        break;
      case "int":
        this.#integer(constant.value, type);
        break;
      case "bytes": {
        const holdsBytes = type.kind === "array" && type.element.kind === "int" && type.element.bits === 8;
        this.require(holdsBytes && type.length === constant.bytes.length, misfit);
        break;
      }
      case "address":
        this.require(type.kind === "pointer", misfit);
        this.#member(constant.global);
        break;
      case "record": {
        const fields = type.kind === "record" ? type.fields : undefined;
        this.require(fields?.length === constant.fields.length, misfit);
        for (const [index, field] of constant.fields.entries()) this.#constant(field, fields?.[index]?.type ?? VOID);
      }
    }
  }

  #function({ type, parameters, body, isConstructor }: FuncOp): void {
    for (const parameter of type.parameters) this.#sized(parameter);
    if (isConstructor) this.#expect(type, { kind: "function", returns: VOID, parameters: [] }, "a constructor");
    if (!body) return;
    this.#expect({ ...type, parameters: parameters.map((value) => value.type) }, type, "by its parameters, the type");
    for (const parameter of parameters) this.#define(parameter);
    this.require(body.at(-1)?.op === "return", "the body does not end with a return");
    this.#block(body, type.returns);
  }

  #define({ id, type }: Value): void {
    if (this.#ids.has(id)) this.#fail(`%${id} is defined twice`);
    this.#type(type);
    this.#ids.add(id);
    this.#visible.set(id, type);
  }

  #use({ id, type }: Value): IrType {
    const defined = this.#visible.get(id) ?? this.#fail(`%${id} is used where it is not visible`);
    if (type !== defined) this.#expect(type, defined, `a use of %${id}`);
    return type;
  }

  #pointee({ type }: Value): IrType {
    return type.kind === "pointer" ? type.pointee : this.#fail(`${formatType(type)} is used as a pointer`);
  }

  #target(address: Value): IrType {
    this.#use(address);
    return this.#pointee(address);
  }

  #block(ops: readonly Op[], returns: IrType): void {
    const results: Value[] = [];
    for (const [index, op] of ops.entries()) {
      this.require(op.op !== "return" || index === ops.length - 1, "a return is not last in its block");
      this.#op(op, returns);
      if ("result" in op && op.result) {
        this.#define(op.result);
        results.push(op.result);
      }
    }
    for (const { id } of results) this.#visible.delete(id);
  }

  #op(op: Op, returns: IrType): void {
    switch (op.op) {
      case "const":
        this.#integer(op.value, op.result.type);
        break;
      case "alloca":
        this.#sized(this.#pointee(op.result));
        this.#alignment(op.alignment);
        break;
      case "load":
        this.#expect(op.result.type, this.#target(op.address), "the loaded value");
        this.#sized(op.result.type);
        break;
      case "store":
        this.#expect(this.#use(op.value), this.#target(op.address), "the stored value");
        break;
      case "get_global":
        this.#member(op.global);
        this.#expect(op.result.type, pointerTo(op.global.type), "the global's address");
        break;
      case "get_element": {
        const array = this.#target(op.array);
        if (array.kind !== "array" || !Number.isInteger(op.index) || op.index < 0 || op.index >= array.length) {
          this.#fail(`${formatType(array)} has no element ${op.index}`);
        }
        this.#expect(op.result.type, pointerTo(array.element), "the element's address");
        break;
      }
      case "get_member": {
        const record = this.#target(op.record);
        const field = record.kind === "record" ? record.fields?.[op.index] : undefined;
        if (!field) this.#fail(`${formatType(record)} has no field ${op.index}`);
        this.#expect(op.result.type, pointerTo(field.type), "the field's address");
        break;
      }
      case "cast": {
        const [from, to] = CASTS[op.kind];
        if (this.#use(op.operand).kind !== from || op.result.type.kind !== to) {
          this.#fail(`${op.kind} cannot turn ${formatType(op.operand.type)} into ${formatType(op.result.type)}`);
        }
        break;
      }
      case "cmp":
        this.require(this.#use(op.left).kind === "int", "only integers can be compared");
        this.#expect(this.#use(op.right), op.left.type, "the right of a comparison");
        this.#expect(op.result.type, BOOL, "a comparison");
        break;
      case "call": {
        if ("kind" in op.callee) this.#member(op.callee);
        const callee = "kind" in op.callee ? op.callee.type : this.#target(op.callee);
        const parameters = op.args.map((argument) => this.#use(argument));
        // A call may ignore its result.
        const result = op.result?.type ?? (callee.kind === "function" ? callee.returns : VOID);
        this.require(op.result?.type.kind !== "void", "a value cannot be void");
        this.#expect({ kind: "function", returns: result, parameters }, callee, "a call");
        break;
      }
      case "if":
        this.#expect(this.#use(op.condition), BOOL, "a condition");
        this.#block(op.then, returns);
        this.#block(op.else, returns);
        break;
      case "return":
        this.#expect(op.value ? this.#use(op.value) : VOID, returns, "the returned value");
    }
  }
}
