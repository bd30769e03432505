import { parseTarget } from "@gpu/cuda-version";
import { type Argument, type DataLayout, type Function, type GlobalValue, type Module, type Type } from "@gpu/llvm-ir";
import { parameterBase, parameterOffset, type ParameterOptions } from "../parameter-offsets.js";
import type { PtxParameter } from "../ptx/model.js";
import { isAnnotated } from "./annotations.js";
import { getAlign, getMaybeBitcastedCallee } from "./calls.js";
import { type KernelDirectives, kernelDirectives } from "./directives.js";
import { cachedFor } from "./module-cache.js";
import { isImage, isSampler } from "./value-kinds.js";

export type KernelParameter = Pick<PtxParameter, "offset" | "size" | "alignment">;

/** What a kernel in IR asks of the hardware. The fields mean what they do in `PtxEntry`. */
export interface KernelDescription extends KernelDirectives {
  readonly name: string;
  readonly parameters: readonly KernelParameter[];
  readonly parameterBytes: number;
}

/** llc lays types out so, even in a module that does not say it. */
const NVPTX_LAYOUT = "p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32";
/** A type gives a parameter no more than this. An attribute can. */
const MAX_TYPE_ALIGNMENT = 128;
/** What llc raises aggregates to where it sees every caller, so that they load as vectors. */
const LOCAL_ALIGNMENT = 16;
const HANDLE = { size: 8, alignment: 8 };
/** Being listed in these does not count as having one's address taken. */
const KEEP_LISTS = ["llvm.used", "llvm.compiler.used"];

function targetLayout({ triple, dataLayout }: Module): DataLayout {
  const pointers = triple?.split("-")[0] === "nvptx" ? "p:32:32" : "p:64:64";
  return dataLayout.withDefaults(`${pointers}-${NVPTX_LAYOUT}`);
}

/** Reads every body of the module. */
function globalsWithAddressTaken({ globals, aliases, functions }: Module): Set<unknown> {
  const notCalled = (fn: Function): readonly GlobalValue[] => {
    const callees = new Set<unknown>(fn.calls.map(getMaybeBitcastedCallee));
    return fn.references.filter((global) => !callees.has(global));
  };
  return new Set([
    ...globals.flatMap(({ name, references }) => (KEEP_LISTS.includes(name) ? [] : references)),
    ...aliases.map(({ aliasee }) => aliasee),
    ...functions.flatMap(notCalled),
  ]);
}

function allCallersAreKnown(fn: Function): boolean {
  const isLocal = fn.linkage === "internal" || fn.linkage === "private";
  return isLocal && !cachedFor(fn.module, globalsWithAddressTaken).has(fn);
}

/** Before LLVM 9, `byval` named no type. */
function byValueType({ attributes, type }: Argument): Type | undefined {
  const named = attributes.keywords.get("byval");
  if (typeof named === "object") return named;
  return named && type.kind === "pointer" ? type.pointee : undefined;
}

/** Whether PTX declares it with a type of its own, and not as an array of bytes. */
function isScalar(type: Type): boolean {
  const { kind } = type;
  return kind === "integer" ? type.bits < 128 : kind === "pointer" || kind === "float" || kind === "double";
}

function measure(parameter: Argument, layout: DataLayout): Omit<KernelParameter, "offset"> {
  const fn = parameter.function;
  const copied = byValueType(parameter);
  const type = copied ?? parameter.type;
  const size = layout.getTypeAllocSize(type);
  if (!copied && isScalar(type)) return { size, alignment: size };

  const exact = getAlign(fn, parameter.index + 1);
  if (exact !== undefined) return { size, alignment: exact };
  const stated = copied && parameter.attributes.keywords.get("align");
  const alignment = Math.max(
    Math.min(layout.getABITypeAlign(type), MAX_TYPE_ALIGNMENT),
    typeof stated === "number" ? stated : 1,
  );
  return { size, alignment: alignment < LOCAL_ALIGNMENT && allCallersAreKnown(fn) ? LOCAL_ALIGNMENT : alignment };
}

/** Throws a `FormatError` for a parameter whose type has no size, or a bound that is not a number. */
export function describeKernel(fn: Function, options: ParameterOptions = {}): KernelDescription {
  const sm = options.sm ?? parseTarget(fn.attributes.strings.get("target-cpu") ?? "")?.sm;
  const base = sm === undefined ? 0 : parameterBase(sm);
  const layout = cachedFor(fn.module, targetLayout);
  const mayHaveHandles = isAnnotated(fn);
  let end = 0;
  const parameters = fn.parameters.map((parameter) => {
    const isHandle = mayHaveHandles && (isImage(parameter) || isSampler(parameter));
    const { size, alignment } = isHandle ? HANDLE : measure(parameter, layout);
    const offset = parameterOffset(base, end, alignment);
    end = offset + size;
    return { offset, size, alignment };
  });
  return { name: fn.name, parameters, parameterBytes: end, ...kernelDirectives(fn) };
}
