import * as amd from "@gpu/amdgpu-baseinfo";
import { findLimits, parseTarget, type Target } from "@gpu/cuda-version";
import * as nvidia from "@gpu/nvptx-utils";
import { UsageError } from "../errors.js";
import { UNKNOWN_TARGET, type Vendor } from "../records.js";
import { blockUnitOf, type Mode, processorOf, subtargetIn } from "./amd/subtarget.js";

/** One launch of a kernel. */
export interface Launch {
  readonly threads: number;
  readonly registers: number;
  readonly scalarRegisters: number | null;
  readonly sharedBytes: number;
  readonly dynamicSharedBytes: number;
  readonly barriers: number | null;
}

export type Limiter =
  "registers" | "scalar-registers" | "shared" | "barriers" | "blocks" | "waves" | "threads" | "launch-bound";

export interface Occupancy {
  readonly threads: number;
  /** Whole blocks per SM or CU. 0 where the launch cannot happen. */
  readonly blocks: number;
  /** Warps per SM. On AMD, waves per SIMD as LLVM reports them. */
  readonly waves: number;
  readonly maxWaves: number;
  readonly limiters: readonly Limiter[];
}

/** One processor's occupancy rules, in terms that both vendors share. */
export interface Device {
  readonly vendor: Vendor;
  readonly target: string;
  /** What blocks are counted per. */
  readonly unit: "SM" | "CU" | "WGP";
  readonly waveSize: number;
  readonly maxThreads: number;
  readonly maxRegisters: number;
  /** Per block, static and dynamic together. */
  readonly maxSharedBytes: number;
  readonly maxStaticSharedBytes: number;
  occupancy(launch: Launch): Occupancy;
}

function nvidiaDevice(target: string, parsed: Target): Device | undefined {
  const limits = findLimits(parsed);
  if (!limits) return undefined;
  return {
    vendor: "nvidia",
    target,
    unit: "SM",
    waveSize: 32,
    maxThreads: limits.maxThreadsPerBlock,
    maxRegisters: limits.maxRegistersPerThread,
    maxSharedBytes: limits.maxSharedBytesPerBlock,
    maxStaticSharedBytes: limits.maxStaticSharedBytes,
    occupancy({ threads, registers, sharedBytes, dynamicSharedBytes, barriers }) {
      const launch = { threads, registers, sharedBytes, dynamicSharedBytes, barriers: barriers ?? undefined };
      const { blocks, waves, maxWaves, limiters } = nvidia.getOccupancy(limits, launch);
      return { threads, blocks, waves, maxWaves, limiters };
    },
  };
}

function amdDevice(target: string, mode: Mode): Device | undefined {
  const processor = amd.findProcessor(processorOf(target));
  if (!processor) return undefined;
  const subtarget = subtargetIn(processor.name, mode);
  const limits = amd.getKernelLimits(subtarget);
  return {
    vendor: "amd",
    target,
    unit: blockUnitOf(subtarget),
    waveSize: limits.waveSize,
    maxThreads: limits.threads,
    maxRegisters: limits.vgprs,
    maxSharedBytes: limits.ldsBytes,
    maxStaticSharedBytes: limits.ldsBytes,
    occupancy({ threads, registers, scalarRegisters, sharedBytes, dynamicSharedBytes }) {
      const launch = {
        threads,
        vgprs: registers,
        sgprs: scalarRegisters ?? undefined,
        ldsBytes: sharedBytes + dynamicSharedBytes,
      };
      const { blocks, waves, maxWaves, limiters } = amd.getOccupancy(subtarget, launch);
      return { threads, blocks, waves, maxWaves, limiters };
    },
  };
}

/** Undefined for a target whose hardware limits we do not know. */
export function deviceFor(target: string, mode: Mode): Device | undefined {
  const parsed = parseTarget(target);
  return parsed ? nvidiaDevice(target, parsed) : amdDevice(target, mode);
}

/** As `deviceFor`, for a command that cannot answer without the limits, or in another mode than was asked for. */
export function requireDevice(target: string, mode: Mode): Device {
  if (target === UNKNOWN_TARGET) throw new UsageError("the input does not say what it was built for: give --gpu");
  const device = deviceFor(target, mode);
  if (!device) throw new UsageError(`the hardware limits of ${target} are not known to this version of gpu`);
  if (device.waveSize !== (mode.waveSize ?? device.waveSize))
    throw new UsageError(`${target} has only waves of ${device.waveSize}`);
  return device;
}

/** From 0 to 1. */
export function fraction({ waves, maxWaves }: Occupancy): number {
  return waves / maxWaves;
}

/** Running out of wave slots is worth naming only where nothing else stops the next block. */
export function bindingLimiters({ limiters }: Occupancy): Limiter[] {
  return limiters.filter((limiter) => limiter !== "waves" || limiters.length === 1);
}
