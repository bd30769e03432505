import { formatVersion } from "@gpu/cuda-version";
import { readCubinHeader, readCubinKernels, readCubinVariables } from "@gpu/ptx-helpers";
import type { Kernel, KernelInterface, Variable } from "../../records.js";
import { product } from "../launch-bounds.js";
import type { OpenImage } from "../payload.js";
import { interned } from "../interned.js";

export function kernels({ image, data }: OpenImage): Kernel[] {
  return readCubinKernels(data).map((kernel) => ({
    image,
    symbol: interned(kernel.symbol),
    registers: kernel.registers ?? null,
    scalarRegisters: null,
    sharedBytes: kernel.sharedBytes,
    stackBytes: kernel.stackBytes ?? null,
    spills: kernel.spillInstructions === undefined ? null : { amount: kernel.spillInstructions, unit: "instructions" },
    scalarSpills: null,
    parameterBytes: kernel.parameterBytes,
    codeBytes: kernel.codeBytes,
    maxThreads: product(kernel.requiredThreads ?? kernel.maxThreads),
    requiredThreads: product(kernel.requiredThreads),
    barriers: kernel.barriers,
    waveSize: 32,
    cuMode: null,
    provisional: kernel.provisional,
  }));
}

export function variables({ data }: OpenImage): Variable[] {
  return readCubinVariables(data).map(({ symbol, kind, bytes }) => ({ symbol, kind, bytes: bytes ?? null }));
}

export function toolkit({ data }: OpenImage): string | undefined {
  const version = readCubinHeader(data).toolkit;
  return version && formatVersion(version);
}

export function interfaces({ data }: OpenImage): KernelInterface[] {
  return readCubinKernels(data, { parameters: true }).map(({ symbol, parameters = [], sharedBytes }) => ({
    symbol,
    parameters,
    sharedBytes,
  }));
}
