export type * from "./declarations.js";
export type {
  Constant,
  FuncOp,
  GlobalLinkageKind,
  GlobalOp,
  Language,
  ModuleOp,
  Op,
  SymbolOp,
  Value,
} from "./ir/ops.js";
export * from "./ir/types.js";
export { mangleDecl, mangleStub } from "./mangle.js";
export { type Annotations, declarationsFromIr, type IrDeclarations } from "./signature/from-ir.js";
export { parseSignatures } from "./signature/parse.js";
export { SignatureError } from "./signature/tokens.js";
export { type CFiles, printC } from "./print/c/module.js";
export { printCir } from "./print/native/cir.js";
export { printLlvm } from "./print/native/llvm.js";
export type { GlueVariable } from "./codegen/accessors.js";
export { CIRGenCUDARuntime, type CUDAKernelCallExpr } from "./codegen/cuda-runtime.js";
export { DeviceVarFlags, DeviceVarKind } from "./codegen/device-var-flags.js";
export { CIRGenFunction } from "./codegen/function.js";
export { GlueError } from "./codegen/glue-error.js";
export type { GlueKernel, LaunchPreset } from "./codegen/launchers.js";
export { CIRGenModule, type CodeGenOptions, type FunctionSignature, type Parameter } from "./codegen/module.js";
export { createNVCUDARuntime, NVCUDARuntime } from "./codegen/nv-runtime.js";
export { generateGlue, type GlueOptions } from "./glue.js";
export type { Operand } from "./ir/builder.js";
export { VerifyError, verifyModule } from "./ir/verify.js";
