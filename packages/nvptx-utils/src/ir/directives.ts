import type { Attributes, Function } from "@gpu/llvm-ir";
import { volume } from "../launch-bounds.js";
import type { PtxDimensions, PtxDirectives } from "../ptx/model.js";
import { annotatedValues, boundOf, isAnnotated } from "./annotations.js";
import { cachedFor } from "./module-cache.js";

export type KernelDirectives = Omit<PtxDirectives, "noReturn">;

function dimensions(x: number | undefined, y: number | undefined, z: number | undefined): PtxDimensions | undefined {
  return (x ?? y ?? z) === undefined ? undefined : [x ?? 1, y ?? 1, z ?? 1];
}

function maxThreads(fn: Function): PtxDimensions | undefined {
  return dimensions(getMaxNTIDx(fn), getMaxNTIDy(fn), getMaxNTIDz(fn));
}

function requiredThreads(fn: Function): PtxDimensions | undefined {
  return dimensions(getReqNTIDx(fn), getReqNTIDy(fn), getReqNTIDz(fn));
}

export function isKernelFunction(fn: Function): boolean {
  return fn.callingConvention === "ptx_kernel" || annotatedValues(fn, "kernel").some((value) => value !== 0);
}

export function getMaxNTIDx(fn: Function): number | undefined {
  return boundOf(fn, "maxntidx");
}

export function getMaxNTIDy(fn: Function): number | undefined {
  return boundOf(fn, "maxntidy");
}

export function getMaxNTIDz(fn: Function): number | undefined {
  return boundOf(fn, "maxntidz");
}

/** The most threads that a block may have, over all dimensions. */
export function getMaxNTID(fn: Function): number | undefined {
  const extent = maxThreads(fn);
  return extent && volume(extent);
}

export function getReqNTIDx(fn: Function): number | undefined {
  return boundOf(fn, "reqntidx");
}

export function getReqNTIDy(fn: Function): number | undefined {
  return boundOf(fn, "reqntidy");
}

export function getReqNTIDz(fn: Function): number | undefined {
  return boundOf(fn, "reqntidz");
}

/** The threads that a block must have, over all dimensions. */
export function getReqNTID(fn: Function): number | undefined {
  const extent = requiredThreads(fn);
  return extent && volume(extent);
}

export function getMaxClusterRank(fn: Function): number | undefined {
  return boundOf(fn, "maxclusterrank");
}

export function getMinCTASm(fn: Function): number | undefined {
  return boundOf(fn, "minctasm");
}

export function getMaxNReg(fn: Function): number | undefined {
  return boundOf(fn, "maxnreg");
}

function readDirectives(fn: Function): KernelDirectives {
  const cluster = dimensions(boundOf(fn, "cluster_dim_x"), boundOf(fn, "cluster_dim_y"), boundOf(fn, "cluster_dim_z"));
  const blocksAreClusters = fn.attributes.strings.has("nvvm.blocksareclusters");
  return {
    maxThreads: maxThreads(fn),
    requiredThreads: requiredThreads(fn),
    minBlocks: getMinCTASm(fn),
    maxRegisters: getMaxNReg(fn),
    // Zeros ask for clusters whose shape is given at launch.
    clusterDimensions: cluster?.[0] === 0 ? undefined : cluster,
    maxClusterRank: getMaxClusterRank(fn),
    explicitCluster: cluster !== undefined && !blocksAreClusters,
    blocksAreClusters,
  };
}

function directivesByAttributes(): Map<Attributes, KernelDirectives> {
  return new Map();
}

/** The directives that llc writes for a kernel, on an architecture that has clusters. */
export function kernelDirectives(fn: Function): KernelDirectives {
  if (isAnnotated(fn)) return readDirectives(fn);
  // Thousands of kernels share a few groups of attributes.
  const known = cachedFor(fn.module, directivesByAttributes);
  let directives = known.get(fn.attributes);
  if (!directives) known.set(fn.attributes, (directives = readDirectives(fn)));
  return directives;
}
