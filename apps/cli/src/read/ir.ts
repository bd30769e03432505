import * as amd from "@gpu/amdgpu-baseinfo";
import type { Function, Module } from "@gpu/llvm-ir";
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

export function irKernels(module: Module, image: Image): Kernel[] {
  const kernels = kernelsIn(module, image.vendor);
  const usage = kernels.length > 0 ? usageIn(module) : undefined;
  return kernels.map((kernel) => {
    const sharedBytes = packedBytes(usage?.shared(kernel) ?? [], image.vendor === "amd");
    const provisional = usage?.needsLinking(kernel) ?? false;
    if (image.vendor === "nvidia")
      return declaredKernel(
        image,
        kernel.name,
        Object.assign(nvidia.describeKernel(kernel), { sharedBytes }),
        provisional,
      );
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
  });
}

export function irVariables(module: Module, vendor: Vendor): Variable[] {
  if (vendor === "amd") return amd.describeVariables(module);
  return module.globals.flatMap((global): Variable[] => {
    const handle = nvidia.isTexture(global)
      ? "texture"
      : nvidia.isSurface(global)
        ? "surface"
        : nvidia.isSampler(global) && "sampler";
    if (handle) return [{ symbol: global.name, kind: handle, bytes: null }];
    const kind = nvidia.isManaged(global) ? "managed" : NVPTX_SPACES[global.addressSpace];
    return kind && !global.isDeclaration
      ? [{ symbol: global.name, kind, bytes: module.dataLayout.getTypeAllocSize(global.valueType) }]
      : [];
  });
}
