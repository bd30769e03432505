import { NameError } from "@gpu/binary/demangle";
import { CudaFeature, cudaFeatureEnabled, type Version } from "@gpu/cuda-version";
import type { KernelDecl, NamedDecl, Scope, SourceType, TemplateArgument, VarDecl } from "../declarations.js";
import {
  type FuncOp,
  type GlobalLinkageKind,
  type GlobalOp,
  isLocal,
  type Language,
  type ModuleOp,
  type SymbolOp,
} from "../ir/ops.js";
import { isSameType } from "../ir/format-type.js";
import { CHAR, type IrType, VOID, VOID_POINTER } from "../ir/types.js";
import { verifyModule } from "../ir/verify.js";
import { mangleDecl, mangleStub } from "../mangle.js";
import { CIRGenFunction } from "./function.js";
import { GlueError } from "./glue-error.js";
import { requireSize, TypeLowering } from "./lower-types.js";
import { toIdentifier, UniqueNames } from "../names.js";
import { NVCUDARuntime } from "./nv-runtime.js";
import { describeRuntimeFunction, type RuntimeFunction } from "./runtime-api.js";

export interface CodeGenOptions {
  readonly language: Language;
  /** Of the runtime that the program links to. By default 13.0. HIP ignores it. */
  readonly cudaVersion?: Version | undefined;
  /** Whether stream 0 means the calling thread's own stream. */
  readonly perThreadStream?: boolean | undefined;
  /** A fatbin, or for HIP an offload bundle. */
  readonly image: Uint8Array;
  /** Launches through `hipLaunchByPtr`, as clang's `-fno-hip-new-launch-api` does. CUDA ignores it. */
  readonly hipLegacyLaunch?: boolean | undefined;
  /** Whether the image still needs device linking. Such an image is refused. */
  readonly relocatableDeviceCode?: boolean | undefined;
}

export interface Parameter {
  readonly name?: string | undefined;
  readonly type: IrType;
}

export interface FunctionSignature {
  readonly name: string;
  readonly linkage: GlobalLinkageKind;
  readonly returns?: IrType;
  readonly parameters?: readonly Parameter[];
  readonly summary?: string;
}

const DEFAULT_CUDA_VERSION: Version = { major: 13, minor: 0 };

/** The host's side of one translation unit. */
export class CIRGenModule {
  readonly language: Language;
  readonly cudaVersion: Version;
  readonly usesLegacyLaunch: boolean;
  readonly #symbols: SymbolOp[] = [];
  readonly #types = new TypeLowering();
  readonly #stubs = new Map<string, FuncOp>();
  readonly #runtimeFunctions = new Map<RuntimeFunction, FuncOp>();
  readonly #runtime: NVCUDARuntime;
  #isReleased = false;

  constructor(readonly options: CodeGenOptions) {
    if (options.relocatableDeviceCode) {
      throw new GlueError("the runtime cannot load relocatable device code: link it first, and use the linked image");
    }
    if (options.image.length === 0) throw new GlueError("the image is empty");
    this.language = options.language;
    this.cudaVersion = options.cudaVersion ?? DEFAULT_CUDA_VERSION;
    this.usesLegacyLaunch =
      this.language === "hip"
        ? options.hipLegacyLaunch === true
        : !cudaFeatureEnabled(this.cudaVersion, CudaFeature.CUDA_USES_NEW_LAUNCH);
    this.#runtime = new NVCUDARuntime(this);
  }

  getCUDARuntime(): NVCUDARuntime {
    return this.#runtime;
  }

  convertType(type: SourceType, templateArguments: readonly TemplateArgument[] = []): IrType {
    return this.#types.lower(type, templateArguments);
  }

  /** Of the host's functions that take the kernel's arguments. */
  convertParameters(decl: KernelDecl): Parameter[] {
    return decl.parameters.map((parameter, index) => ({
      name: parameter.name ?? `a${index}`,
      type: requireSize(
        this.#types.lowerParameter(parameter.type, decl.templateArguments ?? []),
        describeParameter(decl, index),
      ),
    }));
  }

  /** Declares a function. A `CIRGenFunction` gives it a body. */
  createFunction({ returns = VOID, parameters = [], ...symbol }: FunctionSignature): FuncOp {
    const names = new UniqueNames();
    return this.#add({
      kind: "func",
      ...symbol,
      type: { kind: "function", returns, parameters: parameters.map(({ type }) => type) },
      parameters: parameters.map(({ name, type }, id) => ({
        id,
        type,
        name: name === undefined ? undefined : names.claim(toIdentifier(name)),
      })),
      body: undefined,
    });
  }

  defineFunction(signature: FunctionSignature): CIRGenFunction {
    return new CIRGenFunction(this, this.createFunction(signature));
  }

  /** Unless told otherwise, it is internal, writable and starts as zeros. */
  createGlobal(global: Pick<GlobalOp, "name" | "type"> & Partial<Omit<GlobalOp, "kind">>): GlobalOp {
    return this.#add({
      kind: "global",
      linkage: "internal",
      initializer: { kind: "zero" },
      isConstant: false,
      ...global,
    });
  }

  createString(name: string, text: string): GlobalOp {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const type = { kind: "array", element: CHAR, length: bytes.length } as const;
    return this.createGlobal({
      name,
      type,
      linkage: "private",
      isConstant: true,
      initializer: { kind: "bytes", bytes },
    });
  }

  getRuntimeFunction(which: RuntimeFunction): FuncOp {
    const known = this.#runtimeFunctions.get(which);
    if (known) return known;
    const { name, type } = describeRuntimeFunction(which, this.language, this.options.perThreadStream === true);
    const parameters = type.parameters.map((parameter) => ({ type: parameter }));
    const fn = this.createFunction({ name, linkage: "external", returns: type.returns, parameters });
    this.#runtimeFunctions.set(which, fn);
    return fn;
  }

  /** The kernel's stub, which is only a declaration until it is emitted. */
  getAddrOfKernel(decl: KernelDecl): FuncOp {
    const name = stubName(decl);
    const parameters = this.convertParameters(decl);
    const stub = this.#stubs.get(name) ?? this.createFunction({ name, linkage: "external", parameters });
    if (!isSameType(stub.type, { ...stub.type, parameters: parameters.map(({ type }) => type) })) {
      throw new GlueError(`${decl.name} is declared twice, with different parameters`);
    }
    this.#stubs.set(name, stub);
    this.#runtime.getKernelHandle(stub, decl);
    return stub;
  }

  /** Defines and registers the kernel's stub, which passes `hiddenPointers` null pointers after its own arguments. */
  emitKernel(decl: KernelDecl, hiddenPointers = 0): FuncOp {
    const stub = this.getAddrOfKernel(decl);
    if (stub.body) throw new GlueError(`the kernel ${decl.name} is defined twice`);
    stub.linkage = linkageOf(decl);
    const cgf = new CIRGenFunction(this, stub);
    const hidden = Array.from({ length: hiddenPointers }, () => cgf.constant(VOID_POINTER, 0));
    this.#runtime.emitDeviceStub(cgf, stub, [...stub.parameters, ...hidden]);
    return stub;
  }

  /**
   * Adds the host's copy of a variable, and registers it if need be. For a managed variable the result holds a pointer,
   * so reach any variable through the runtime's `emitVariableAddress`.
   */
  emitVariable(decl: VarDecl): GlobalOp {
    const type = requireSize(this.convertType(decl.type), `the variable ${decl.name}`);
    const shape = {
      name: mangleDecl(decl),
      type,
      linkage: decl.isExtern ? "external" : this.#runtime.internalizeDeviceSideVar(decl, linkageOf(decl)),
      initializer: decl.isExtern ? undefined : ({ kind: "zero" } as const),
    } as const;
    const variable = decl.space === "managed" ? this.#runtime.createManagedPointer(shape) : this.createGlobal(shape);
    this.#runtime.handleVarRegistration(decl, variable);
    return variable;
  }

  /** Adds the constructor and the destructor, and gives the verified module. Nothing can be added afterwards. */
  release(): ModuleOp {
    if (!this.#isReleased) {
      this.#runtime.finalizeModule();
      this.#isReleased = true;
    }
    separateNames(this.#symbols);
    const module = { language: this.language, symbols: this.#symbols };
    verifyModule(module);
    return module;
  }

  #add<Added extends SymbolOp>(symbol: Added): Added {
    if (this.#isReleased) throw new GlueError(`${symbol.name} comes too late: the module has been released`);
    this.#symbols.push(symbol);
    return symbol;
  }
}

export function describeParameter(decl: KernelDecl, index: number): string {
  const name = decl.parameters[index]?.name;
  return `parameter ${index + 1}${name === undefined ? "" : ` (${name})`} of ${decl.name}`;
}

function stubName(decl: KernelDecl): string {
  try {
    return mangleStub(decl);
  } catch (error) {
    throw error instanceof NameError ? new GlueError(`${decl.name} cannot have a stub: ${error.message}`) : error;
  }
}

function isAnonymous(scope: Scope = []): boolean {
  return scope.some((part) => (typeof part === "string" ? part === "" : isAnonymous(part.scope)));
}

function linkageOf(decl: NamedDecl): GlobalLinkageKind {
  if (decl.isStatic || isAnonymous(decl.scope)) return "internal";
  return (decl.kind === "kernel" ? decl.templateArguments : decl.isInline) ? "linkonce_odr" : "external";
}

/** Renames local symbols out of the way of others, so that a kernel or a variable can have any name. */
function separateNames(symbols: readonly { name: string; readonly linkage: GlobalLinkageKind }[]): void {
  const names = new UniqueNames();
  for (const { name, linkage } of symbols) {
    if (!isLocal({ linkage }) && names.claim(name) !== name) throw new GlueError(`two symbols are named ${name}`);
  }
  for (const symbol of symbols) if (isLocal(symbol)) symbol.name = names.claim(symbol.name);
}
