import {
  readCodeObjectKernels,
  readCodeObjectVariables,
  readFunctionSizes,
  readKernelArguments,
  readManagedValues,
} from "@gpu/amdgpu-baseinfo/code-object";
import type { Kernel, KernelInterface, Variable } from "../../records.js";
import { product } from "../launch-bounds.js";
import type { OpenImage } from "../payload.js";
import { interned } from "../interned.js";

export async function kernels({ image, data }: OpenImage, sized: boolean): Promise<Kernel[]> {
  const sizes = sized ? readFunctionSizes(data) : undefined;
  const options = image.version === "2" ? await import("@gpu/amdgpu-baseinfo/code-object-v2") : {};
  return readCodeObjectKernels(data, options).map((kernel) => ({
    image,
    symbol: interned(kernel.symbol),
    registers: kernel.vgprs ?? null,
    scalarRegisters: kernel.sgprs ?? null,
    sharedBytes: kernel.ldsBytes ?? null,
    // The fixed part of a stack that grows at run time is no bound.
    stackBytes: kernel.dynamicStack ? null : (kernel.scratchBytes ?? null),
    spills:
      kernel.vgprSpills === undefined
        ? null
        : { amount: kernel.vgprSpills + (kernel.sgprSpills ?? 0), unit: "registers" },
    scalarSpills: kernel.sgprSpills ?? null,
    parameterBytes: kernel.kernargBytes ?? null,
    codeBytes: sizes?.get(kernel.symbol) ?? null,
    maxThreads: product(kernel.requiredThreads) ?? kernel.maxThreads ?? null,
    requiredThreads: product(kernel.requiredThreads),
    barriers: null,
    waveSize: kernel.waveSize ?? null,
    cuMode: kernel.wgpMode === undefined ? null : !kernel.wgpMode,
    provisional: false,
  }));
}

export function variables({ data }: OpenImage): Variable[] {
  return readCodeObjectVariables(data);
}

export async function interfaces(open: OpenImage): Promise<KernelInterface[]> {
  const lists = readKernelArguments(open.data);
  return (await kernels(open, false)).map(({ symbol, sharedBytes }) => ({
    symbol,
    sharedBytes,
    parameters: lists.get(symbol)?.filter(({ kind }) => !kind.startsWith("hidden_")) ?? [],
  }));
}

export function initialValues({ data }: OpenImage): Map<string, Uint8Array> {
  return readManagedValues(data);
}
