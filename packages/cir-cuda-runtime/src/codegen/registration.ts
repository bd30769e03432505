import { CudaFeature, cudaFeatureEnabled } from "@gpu/cuda-version";
import type { Constant, FuncOp, GlobalOp, SymbolOp, Value } from "../ir/ops.js";
import { BYTE, INT, type Layout, type RecordType, VOID_POINTER } from "../ir/types.js";
import { type DeviceVarFlags, DeviceVarKind } from "./device-var-flags.js";
import type { CIRGenFunction } from "./function.js";
import { GlueError } from "./glue-error.js";
import { WRAPPER_RECORD } from "./lower-types.js";
import type { CIRGenModule } from "./module.js";
import { toIdentifier } from "../names.js";
import { CONST_POINTER, POINTERS } from "./runtime-api.js";

const EMBEDDING = {
  cuda: { magic: 0x466243b1n, section: ".nv_fatbin", alignment: 8, wrapperSection: ".nvFatBinSegment" },
  hip: { magic: 0x48495046n, section: ".hip_fatbin", alignment: 4096, wrapperSection: ".hipFatBinSegment" },
} as const;

const WRAPPER: RecordType = {
  kind: "record",
  name: WRAPPER_RECORD,
  fields: [
    { name: "magic", type: INT },
    { name: "version", type: INT },
    { name: "image", type: CONST_POINTER },
    { name: "unused", type: VOID_POINTER },
  ],
};

const NO_THREAD_LIMIT = -1;

interface Variable {
  readonly variable: GlobalOp;
  readonly deviceName: string;
  readonly flags: DeviceVarFlags;
  readonly layout: Layout;
  /** For a managed variable of HIP. */
  readonly firstValue: GlobalOp | undefined;
}

/** Collects what the runtime must be told before `main`, and emits the functions that tell it. */
export class Registration {
  readonly #kernels: { readonly handle: SymbolOp; readonly deviceName: string }[] = [];
  readonly #variables: Variable[] = [];
  #imageHandle: GlobalOp | undefined;

  constructor(private readonly cgm: CIRGenModule) {}

  addKernel(handle: SymbolOp, deviceName: string): void {
    this.#kernels.push({ handle, deviceName });
  }

  addVariable(variable: Variable): void {
    this.#variables.push(variable);
  }

  /** Holds what the runtime returned for the image. */
  imageHandle(): GlobalOp {
    return (this.#imageHandle ??= this.cgm.createGlobal({ name: this.#named("gpubin_handle"), type: POINTERS }));
  }

  emit(): void {
    if (this.#kernels.length + this.#variables.length === 0) return;
    const wrapper = this.#embedImage();
    const registerGlobals = this.#emitRegisterGlobals();
    const destructor = this.#emitDestructor();

    const { language, cudaVersion } = this.cgm;
    const cgf = this.cgm.defineFunction({ name: this.#named("module_ctor"), linkage: "internal" });
    cgf.fn.isConstructor = true;
    const slot = cgf.getGlobal(this.imageHandle());
    const registerImage = (): void => {
      cgf.store(cgf.askRuntime("registerImage", [cgf.getGlobal(wrapper)]), slot);
    };
    if (language === "hip") cgf.if(cgf.toBool(cgf.load(slot)), { else: registerImage });
    else registerImage();
    const image = cgf.load(slot);
    cgf.call(registerGlobals, [image]);
    if (language === "cuda" && cudaFeatureEnabled(cudaVersion, CudaFeature.CUDA_USES_FATBIN_REGISTER_END)) {
      cgf.callRuntime("registerImageEnd", [image]);
    }
    // A destructor function would run after the runtime has shut itself down.
    cgf.callRuntime("atexit", [cgf.getGlobal(destructor)]);
    cgf.return();
  }

  #named(what: string): string {
    return `__${this.cgm.language}_${what}`;
  }

  #embedImage(): GlobalOp {
    const { magic, section, alignment, wrapperSection } = EMBEDDING[this.cgm.language];
    const bytes = this.cgm.options.image;
    const image = this.cgm.createGlobal({
      name: this.#named("fatbin"),
      linkage: "private",
      type: { kind: "array", element: BYTE, length: bytes.length },
      initializer: { kind: "bytes", bytes },
      isConstant: true,
      section,
      alignment,
    });
    const fields: Constant[] = [
      { kind: "int", value: magic },
      { kind: "int", value: 1n },
      { kind: "address", global: image },
      { kind: "zero" },
    ];
    return this.cgm.createGlobal({
      name: this.#named("fatbin_wrapper"),
      type: WRAPPER,
      initializer: { kind: "record", fields },
      isConstant: true,
      section: wrapperSection,
      alignment: 8,
    });
  }

  #emitRegisterGlobals(): FuncOp {
    const parameters = [{ name: "image", type: POINTERS }];
    const cgf = this.cgm.defineFunction({ name: this.#named("register_globals"), linkage: "internal", parameters });
    for (const { handle, deviceName } of this.#kernels) {
      const name = emitName(cgf, deviceName);
      const known = [cgf.parameter(0), cgf.getGlobal(handle), name, name];
      cgf.callRuntime("registerFunction", [...known, NO_THREAD_LIMIT, 0, 0, 0, 0, 0]);
    }
    for (const variable of this.#variables) registerVariable(cgf, variable);
    cgf.return();
    return cgf.fn;
  }

  #emitDestructor(): FuncOp {
    const cgf = this.cgm.defineFunction({ name: this.#named("module_dtor"), linkage: "internal" });
    const slot = cgf.getGlobal(this.imageHandle());
    const image = cgf.load(slot);
    if (this.cgm.language === "hip") {
      cgf.if(cgf.toBool(image), {
        then: () => {
          cgf.callRuntime("unregisterImage", [image]);
          cgf.store(0, slot);
        },
      });
    } else cgf.callRuntime("unregisterImage", [image]);
    cgf.return();
    return cgf.fn;
  }
}

function emitName(cgf: CIRGenFunction, deviceName: string): Value {
  if (deviceName === "" || deviceName.includes("\0")) {
    throw new GlueError(`${JSON.stringify(deviceName)} cannot be a symbol: it is empty or holds a NUL`);
  }
  return cgf.getElement(cgf.getGlobal(cgf.cgm.createString(`name_of_${toIdentifier(deviceName)}`, deviceName)), 0);
}

function registerVariable(cgf: CIRGenFunction, { variable, deviceName, flags, layout, firstValue }: Variable): void {
  const name = emitName(cgf, deviceName);
  const host = [cgf.parameter(0), cgf.getGlobal(variable)];
  const extern = Number(flags.isExtern());
  switch (flags.getKind()) {
    case DeviceVarKind.Variable:
      if (firstValue) {
        cgf.callRuntime("hipRegisterManaged", [
          ...host,
          cgf.getGlobal(firstValue),
          name,
          layout.size,
          layout.alignment,
        ]);
      } else {
        const register = flags.isManaged() ? "cudaRegisterManaged" : "registerVariable";
        cgf.callRuntime(register, [...host, name, name, extern, layout.size, Number(flags.isConstant()), 0]);
      }
      break;
    case DeviceVarKind.Surface:
      cgf.callRuntime("registerSurface", [...host, name, name, flags.getSurfTexType(), extern]);
      break;
    case DeviceVarKind.Texture: {
      const normalized = Number(flags.isNormalized());
      cgf.callRuntime("registerTexture", [...host, name, name, flags.getSurfTexType(), normalized, extern]);
    }
  }
}
