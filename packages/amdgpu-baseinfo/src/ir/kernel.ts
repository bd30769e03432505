import { alignUp } from "@gpu/binary";
import { type Argument, type Function, integerIn, type Module } from "@gpu/llvm-ir";
import { type AmdVariable, mergeManaged } from "../variables.js";
import { getIntegerPairAttribute } from "./attributes.js";
import { isKernel } from "./calling-conventions.js";
import { isGlobalSegment, isReadOnlySegment } from "./segments.js";

const DEFAULT_MAX_THREADS = 1024;

/** What a kernel in IR asks of the hardware. */
export interface IrKernel {
  readonly parameters: readonly { readonly offset: number; readonly size: number }[];
  /** Without the hidden arguments that the back end appends. */
  readonly parameterBytes: number;
  readonly maxThreads: number;
  readonly requiredThreads: readonly [x: number, y: number, z: number] | undefined;
  /** Undefined where the processor's default applies, as is `cuMode`. */
  readonly waveSize: number | undefined;
  readonly cuMode: boolean | undefined;
}

/** A struct comes `byref`, and then lies in the argument segment itself. */
function storageOf({ type, attributes, function: { module } }: Argument): { size: number; alignment: number } {
  const [byref, align] = [attributes.keywords.get("byref"), attributes.keywords.get("align")];
  const stored = typeof byref === "object" ? byref : type;
  const alignment = stored !== type && typeof align === "number" ? align : module.dataLayout.getABITypeAlign(stored);
  return { size: module.dataLayout.getTypeAllocSize(stored), alignment };
}

function requiredThreadsOf({ metadata }: Function): IrKernel["requiredThreads"] {
  const node = metadata.get("reqd_work_group_size");
  const [x, y, z] = node?.kind === "tuple" ? node.operands.map(integerIn) : [];
  return x && y && z ? [x, y, z] : undefined;
}

function maxThreadsOf(kernel: Function): number {
  const [min, max] = getIntegerPairAttribute(kernel, "amdgpu-flat-work-group-size", [1, DEFAULT_MAX_THREADS]);
  // LLVM ignores a range that is empty or that the hardware cannot meet.
  return min >= 1 && min <= max && max <= DEFAULT_MAX_THREADS ? max : DEFAULT_MAX_THREADS;
}

/** Throws a `RangeError` for a function that is not a kernel, as that has no argument segment. */
export function describeKernel(kernel: Function): IrKernel {
  if (!isKernel(kernel.callingConvention)) {
    throw new RangeError(`@${kernel.name} is ${kernel.callingConvention}. Expected amdgpu_kernel or spir_kernel`);
  }
  let end = 0;
  // Preloading makes parameters of some hidden arguments.
  const explicit = kernel.parameters.filter(({ attributes }) => !attributes.strings.has("amdgpu-hidden-argument"));
  const parameters = explicit.map((parameter) => {
    const { size, alignment } = storageOf(parameter);
    const offset = alignUp(end, alignment);
    end = offset + size;
    return { offset, size };
  });
  const features = kernel.attributes.strings.get("target-features")?.split(",") ?? [];
  return {
    parameters,
    parameterBytes: end,
    maxThreads: maxThreadsOf(kernel),
    requiredThreads: requiredThreadsOf(kernel),
    waveSize: [32, 64].find((size) => features.includes(`+wavefrontsize${size}`)),
    cuMode: features.includes("+cumode") || undefined,
  };
}

/** The variables that a module defines in global and constant memory. */
export function describeVariables({ globals, dataLayout }: Module): AmdVariable[] {
  const variables = globals.flatMap((global): AmdVariable | [] => {
    const { name, isDeclaration, valueType } = global;
    const kind = isGlobalSegment(global) ? "global" : isReadOnlySegment(global) ? "constant" : undefined;
    return kind && !isDeclaration ? { symbol: name, kind, bytes: dataLayout.getTypeAllocSize(valueType) } : [];
  });
  return mergeManaged(variables);
}
