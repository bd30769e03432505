import { parameterBase, type ParameterOptions } from "../parameter-offsets.js";
import { BodyReader } from "./body.js";
import { readPragma, skipFile } from "./declarations.js";
import { readHeader } from "./header.js";
import type { PtxFunction, PtxLinkage, PtxModule } from "./model.js";
import { findReaches, workBudget } from "./reach.js";
import { Char, Scanner } from "./scanner.js";
import { debugSharedBytes, optimisedSharedBytes } from "./shared-memory.js";
import { readSignature } from "./signature.js";
import { noUses, type Routine, Symbols } from "./symbols.js";
import { VariableReader } from "./variables.js";

const LINKAGES = ["visible", "extern", "weak", "common"] as const;

function toFunction({ signature, linkage, defined, aliasOf }: Routine): PtxFunction {
  const { name, parameters, returns, directives } = signature;
  const last = parameters.at(-1);
  const parameterBytes = last ? last.offset + last.size : 0;
  return { name, linkage, defined, aliasOf, parameters, parameterBytes, returns, ...directives };
}

/** Reads the statements at module scope. */
class ModuleReader {
  private readonly symbols: Symbols;
  private readonly variables: VariableReader;
  private readonly bodies: BodyReader;
  private readonly routines = new Map<string, Routine>();
  private addressSize: PtxModule["addressSize"] = 32;

  constructor(private readonly scanner: Scanner) {
    this.symbols = new Symbols(scanner);
    this.variables = new VariableReader(scanner, this.symbols);
    this.bodies = new BodyReader(scanner, this.symbols, this.variables);
  }

  read(options: ParameterOptions): PtxModule {
    const { scanner } = this;
    if (!scanner.acceptDirective("version")) throw scanner.unexpected('".version"');
    const header = readHeader(scanner);
    const base = parameterBase(options.sm ?? header.target.sm);
    while (scanner.peek() !== Char.End) if (!scanner.accept(Char.Semicolon)) this.readStatement(base);

    const routines = [...this.routines.values()];
    // ptxas refuses this too, even for relocatable code. It is the one sign of a file cut between two functions.
    const missing = routines.find(({ defined, linkage }) => !defined && linkage !== "extern");
    if (missing) {
      const problem = `${missing.signature.name} is not .extern, and has no body. Is the file complete?`;
      throw scanner.error(problem, missing.offset);
    }
    const { variables } = this.variables;
    const spend = workBudget(scanner);
    const debug = header.target.options.includes("debug");
    const reaches = findReaches(routines, debug, spend);
    const sharedBytes = debug ? debugSharedBytes(reaches, routines, spend) : optimisedSharedBytes(reaches, variables);
    return {
      ...header,
      addressSize: this.addressSize,
      entries: reaches.map((reach) => ({
        ...toFunction(reach.entry),
        sharedBytes: reach.complete ? sharedBytes.get(reach) : undefined,
      })),
      functions: routines.filter(({ kind }) => kind === "func").map(toFunction),
      variables,
    };
  }

  private readStatement(base: number): void {
    const { scanner } = this;
    const linkage = LINKAGES.find((candidate) => scanner.acceptDirective(candidate)) ?? "internal";
    const start = scanner.tokenStart();
    const directive = scanner.directive() ?? "";
    if (directive === "entry") this.readRoutine(directive, linkage, base, start);
    else if (directive === "func") this.readRoutine(directive, linkage, 0, start);
    else if (directive === "address_size") this.readAddressSize();
    else if (directive === "alias") this.readAlias();
    else if (directive === "file") skipFile(scanner);
    else if (directive === "pragma") readPragma(scanner);
    else if (directive === "section") this.skipSection();
    else if (!this.variables.read(directive, linkage, undefined)) throw scanner.unexpected("a declaration", start);
  }

  private readRoutine(kind: Routine["kind"], linkage: PtxLinkage, base: number, offset: number): void {
    const { scanner } = this;
    const signature = readSignature(scanner, base);
    const { name, spillsToShared } = signature;
    const routine = this.routines.get(name) ?? {
      kind,
      offset,
      signature,
      linkage,
      spillsToShared,
      uses: noUses(),
      locals: [],
      defined: false,
      aliasOf: undefined,
      addressTaken: false,
    };
    this.routines.set(name, routine);
    if (kind === "func") this.symbols.declare(name, routine);
    if (scanner.accept(Char.Semicolon)) return;
    if (routine.defined) throw scanner.error(`${name} has a second body`, offset);
    Object.assign(routine, { signature, linkage, spillsToShared, defined: true } satisfies Partial<Routine>);
    this.bodies.read(routine);
  }

  private readAddressSize(): void {
    const { scanner } = this;
    const start = scanner.tokenStart();
    const size = scanner.integer();
    if (size !== 32 && size !== 64) throw scanner.unexpected("32 or 64", start);
    this.addressSize = size;
  }

  private readAlias(): void {
    const alias = this.readFunctionName();
    this.scanner.expect(Char.Comma);
    const original = this.readFunctionName();
    this.scanner.expect(Char.Semicolon);
    alias.defined = true;
    alias.aliasOf = original.signature.name;
    alias.uses.callees.add(original);
  }

  private readFunctionName(): Routine {
    const { scanner } = this;
    const start = scanner.skipWord("a function's name");
    const routine = this.routines.get(scanner.text(start, scanner.position));
    if (!routine) throw scanner.unexpected("a function that is declared above", start);
    return routine;
  }

  private skipSection(): void {
    const { scanner } = this;
    do {
      scanner.accept(Char.Dot);
      scanner.skipWord("a section's name");
    } while (scanner.peek() === Char.Dot);
    scanner.skipGroup(Char.OpenBrace, Char.CloseBrace, "section");
  }
}

/** The declarations of a PTX module. The result holds no reference to `input`. */
export function readPtx(input: string | Uint8Array, options: ParameterOptions = {}): PtxModule {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  return new ModuleReader(new Scanner(bytes)).read(options);
}
