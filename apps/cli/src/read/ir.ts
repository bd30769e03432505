import * as amd from "@gpu/amdgpu-baseinfo";
import type { Function, GlobalVariable, Module } from "@gpu/llvm-ir";
import * as nvidia from "@gpu/nvptx-utils";
import {
  type Image,
  type ImageIdentity,
  type Kernel,
  UNKNOWN_FIGURES,
  UNKNOWN_TARGET,
  type Variable,
  type Vendor,
} from "../records.js";
import { packedBytes, usageIn } from "./ir-usage.js";
import { declaredKernel, product } from "./launch-bounds.js";
import { vendorOfTriple } from "./triple.js";

const NVPTX_SPACES: Readonly<Record<number, Variable["kind"] | undefined>> = { 1: "global", 4: "constant" };

function kernelsIn({ functions }: Module, vendor: Vendor): Function[] {
  const isKernel = (candidate: Function): boolean =>
    vendor === "nvidia" ? nvidia.isKernelFunction(candidate) : amd.isKernel(candidate.callingConvention);
  return functions.filter((candidate) => !candidate.isDeclaration && isKernel(candidate));
}

/** Undefined for a module that is not for a GPU. One without a triple shows its vendor by its kernels. */
export function identifyModule(module: Module): ImageIdentity | undefined {
  const vendor = module.triple
    ? vendorOfTriple(module.triple)
    : (["amd", "nvidia"] as const).find((guess) => kernelsIn(module, guess).length > 0);
  if (!vendor) return undefined;
  const cpuOf = (candidate: Function): string | undefined => candidate.attributes.strings.get("target-cpu");
  const named = kernelsIn(module, vendor).find(cpuOf) ?? module.functions.find(cpuOf);
  return { vendor, kind: "llvm-ir", target: (named && cpuOf(named)) ?? UNKNOWN_TARGET, version: null };
}

function amdKernel(image: Image, kernel: Function, sharedBytes: number, provisional: boolean): Kernel {
  const { parameterBytes, maxThreads, requiredThreads, waveSize, cuMode } = amd.describeKernel(kernel);
  return {
    image,
    symbol: kernel.name,
    ...UNKNOWN_FIGURES,
    sharedBytes,
    parameterBytes,
    maxThreads: product(requiredThreads) ?? maxThreads,
    requiredThreads: product(requiredThreads),
    waveSize: waveSize ?? null,
    cuMode: cuMode ?? null,
    provisional,
  };
}

function nvidiaKernel(image: Image, kernel: Function, sharedBytes: number, provisional: boolean): Kernel {
  return declaredKernel(image, kernel.name, Object.assign(nvidia.describeKernel(kernel), { sharedBytes }), provisional);
}

export function irKernels(module: Module, image: Image): Kernel[] {
  const kernels = kernelsIn(module, image.vendor);
  if (kernels.length === 0) return [];
  const usage = usageIn(module);
  const isAmd = image.vendor === "amd";
  const describe = isAmd ? amdKernel : nvidiaKernel;
  return kernels.map((kernel) =>
    describe(image, kernel, packedBytes(usage.shared(kernel), isAmd), usage.needsLinking(kernel)),
  );
}

function handleKind(global: GlobalVariable): Variable["kind"] | undefined {
  if (nvidia.isTexture(global)) return "texture";
  if (nvidia.isSurface(global)) return "surface";
  return nvidia.isSampler(global) ? "sampler" : undefined;
}

export function irVariables(module: Module, vendor: Vendor): Variable[] {
  if (vendor === "amd") return amd.describeVariables(module);
  return module.globals.flatMap((global): Variable[] => {
    const handle = handleKind(global);
    if (handle) return [{ symbol: global.name, kind: handle, bytes: null }];
    const kind = nvidia.isManaged(global) ? "managed" : NVPTX_SPACES[global.addressSpace];
    return kind && !global.isDeclaration
      ? [{ symbol: global.name, kind, bytes: module.dataLayout.getTypeAllocSize(global.valueType) }]
      : [];
  });
}
