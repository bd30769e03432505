import type { BuiltinName, RecordDecl, Scope, SourceType, TemplateArgument } from "../declarations.js";
import { BOOL, CHAR, DIM3, type IrType, layoutOf, pointerTo, type RecordType, VOID } from "../ir/types.js";
import { GlueError } from "./glue-error.js";
import { toIdentifier, UniqueNames } from "../names.js";

const BUILTINS: Readonly<Record<BuiltinName, IrType>> = {
  void: VOID,
  bool: BOOL,
  char: CHAR,
  "signed char": { kind: "int", bits: 8, signed: true },
  "unsigned char": { kind: "int", bits: 8, signed: false },
  short: { kind: "int", bits: 16, signed: true },
  "unsigned short": { kind: "int", bits: 16, signed: false },
  int: { kind: "int", bits: 32, signed: true },
  "unsigned int": { kind: "int", bits: 32, signed: false },
  long: { kind: "int", bits: 64, signed: true, spelling: "long" },
  "unsigned long": { kind: "int", bits: 64, signed: false, spelling: "unsigned long" },
  "long long": { kind: "int", bits: 64, signed: true, spelling: "long long" },
  "unsigned long long": { kind: "int", bits: 64, signed: false, spelling: "unsigned long long" },
  __int128: { kind: "int", bits: 128, signed: true },
  "unsigned __int128": { kind: "int", bits: 128, signed: false },
  _Float16: { kind: "float", format: "half" },
  __bf16: { kind: "float", format: "bfloat" },
  float: { kind: "float", format: "float" },
  double: { kind: "float", format: "double" },
};

/** The name of the record that tells the runtime where the image is. No source record gets it. */
export const WRAPPER_RECORD = "fatbin_wrapper";

type Arguments = readonly TemplateArgument[];
type OpenRecord = { -readonly [Key in keyof RecordType]: RecordType[Key] };

/** Lowers the source types of one module, in which each record has one name. */
export class TypeLowering {
  readonly #names = new UniqueNames([DIM3.name, WRAPPER_RECORD]);
  readonly #records = new Map<string, { readonly type: OpenRecord; definition?: string }>();

  lower(type: SourceType, args: Arguments): IrType {
    switch (type.kind) {
      case "builtin":
        return BUILTINS[type.name];
      case "enum":
        return BUILTINS[type.underlying ?? "int"];
      case "qualified":
        return this.lower(type.type, args);
      case "pointer":
        return this.#pointer(type.pointee, args);
      case "array":
        return { kind: "array", element: this.lower(type.element, args), length: type.length };
      case "templateParameter":
        return this.lower(typeArgument(type.index, args), []);
      case "record":
        return this.#record(type, args);
    }
  }

  /** As `lower`, but an array decays to a pointer. */
  lowerParameter(type: SourceType, args: Arguments): IrType {
    const lowered = this.lower(type, args);
    return lowered.kind === "array" ? { ...this.#pointer(type, args), pointee: lowered.element } : lowered;
  }

  #pointer(pointee: SourceType, args: Arguments): IrType & { kind: "pointer" } {
    const pointer = pointerTo(this.lower(pointee, args));
    return isConst(pointee, args) ? { ...pointer, toConst: true } : pointer;
  }

  #record(decl: RecordDecl, args: Arguments): RecordType {
    const key = spell(decl, args);
    if (key === DIM3.name) return DIM3;
    const entry = this.#records.get(key) ?? {
      type: { kind: "record", name: this.#names.claim(toIdentifier(key).replace(/(?<=.)_$/, "")), fields: undefined },
    };
    this.#records.set(key, entry);
    if (!decl.fields) return entry.type;

    const definition = [decl.alignment, ...decl.fields.map(({ type }) => spell(type, args))].join(";");
    if (entry.definition === undefined) {
      // Set first, since a field may point back to this record.
      entry.definition = definition;
      const names = new UniqueNames();
      entry.type.alignment = decl.alignment;
      entry.type.fields = decl.fields.map(({ name, type }) => ({
        name: names.claim(toIdentifier(name)),
        type: requireSize(this.lower(type, args), `field ${name} of ${key}`),
      }));
    } else if (entry.definition !== definition) throw new GlueError(`${key} is defined twice, with different fields`);
    return entry.type;
  }
}

/** The type, if it can be stored. `place` says what has it. */
export function requireSize(type: IrType, place: string): IrType {
  try {
    layoutOf(type);
    return type;
  } catch (error) {
    throw error instanceof TypeError ? new GlueError(`${place}: ${error.message}`) : error;
  }
}

function typeArgument(index: number, args: Arguments): SourceType {
  const argument = args[index];
  if (!argument || argument.kind === "value") throw new GlueError(`template argument ${index + 1} must be a type`);
  return argument;
}

function isConst(type: SourceType, args: Arguments): boolean {
  if (type.kind === "templateParameter") return isConst(typeArgument(type.index, args), []);
  if (type.kind === "array") return isConst(type.element, args);
  return type.kind === "qualified" && (type.const === true || isConst(type.type, args));
}

/** Text that differs between different types. */
function spell(type: TemplateArgument, args: Arguments): string {
  const scoped = (scope: Scope | undefined, name: string): string =>
    [...(scope ?? []).map((part) => (typeof part === "string" ? part || "(anonymous)" : spell(part, args))), name].join(
      "::",
    );
  switch (type.kind) {
    case "builtin":
      return type.name;
    case "value":
      return String(type.value);
    case "pointer":
      return `${spell(type.pointee, args)}*`;
    case "qualified":
      return `${spell(type.type, args)}${type.const ? " const" : ""}${type.volatile ? " volatile" : ""}`;
    case "array":
      return `${spell(type.element, args)}[${type.length}]`;
    case "enum":
      return scoped(type.scope, type.name);
    case "templateParameter":
      return spell(args[type.index] ?? typeArgument(type.index, args), []);
    case "record": {
      const list = type.templateArguments?.map((argument) => spell(argument, args)).join(", ");
      return scoped(type.scope, list === undefined ? type.name : `${type.name}<${list}>`);
    }
  }
}
