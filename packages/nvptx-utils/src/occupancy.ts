import { alignUp } from "@gpu/binary";
import type { HardwareLimits } from "@gpu/cuda-version";

/** What one block asks for. */
export interface Launch {
  readonly threads: number;
  /** Per thread. */
  readonly registers: number;
  /** Static shared memory, without the 1 KiB that the driver reserves. */
  readonly sharedBytes: number;
  readonly dynamicSharedBytes?: number;
  readonly barriers?: number;
}

const RESOURCES = ["registers", "shared", "barriers", "blocks", "waves"] as const;

/** What an SM can run out of. `blocks` and `waves` are its slots for blocks and for warps. */
export type Resource = (typeof RESOURCES)[number];

/** `threads` means that the block has more threads than any block may. */
export type Limiter = Resource | "threads";

export interface Occupancy {
  /** Blocks that an SM holds at once. 0 if the launch cannot happen. */
  readonly blocks: number;
  /** The warps of those blocks. */
  readonly waves: number;
  readonly maxWaves: number;
  /** Everything that forbids one more block. */
  readonly limiters: readonly Limiter[];
  /** The blocks that each resource alone allows. Infinity for one that sets no limit. */
  readonly limits: Readonly<Record<Resource, number>>;
}

/** How many blocks of a kernel run together on one SM, given that it opts in to large dynamic shared memory. */
export function getOccupancy(hardware: HardwareLimits, launch: Launch): Occupancy {
  const { threads, registers, sharedBytes, dynamicSharedBytes = 0, barriers = 0 } = launch;
  requireWhole("threads", threads, 1);
  requireWhole("registers", registers);
  requireWhole("sharedBytes", sharedBytes);
  requireWhole("dynamicSharedBytes", dynamicSharedBytes);
  requireWhole("barriers", barriers);

  const warps = Math.ceil(threads / hardware.warpSize);
  const maxWaves = hardware.maxThreadsPerSm / hardware.warpSize;
  const tooManyThreads = threads > hardware.maxThreadsPerBlock;
  const limits = {
    registers: blocksByRegisters(hardware, registers, warps),
    shared: blocksByShared(hardware, sharedBytes, dynamicSharedBytes),
    barriers: blocksByBarriers(hardware, barriers),
    blocks: hardware.maxBlocksPerSm,
    waves: tooManyThreads ? 0 : Math.floor(maxWaves / warps),
  };
  const blocks = Math.min(limits.registers, limits.shared, limits.barriers, limits.blocks, limits.waves);
  const limiters = RESOURCES.filter((resource) => limits[resource] === blocks).map((resource) =>
    resource === "waves" && tooManyThreads ? "threads" : resource,
  );
  return { blocks, waves: blocks * warps, maxWaves, limiters, limits };
}

/** A launch is checked as if its warps came in fours, even on sm_60, whose register file has two parts. */
export const LAUNCH_CHECK_WARPS = 4;

function blocksByRegisters(hardware: HardwareLimits, registers: number, warps: number): number {
  if (registers > hardware.maxRegistersPerThread) return 0;
  const perWarp = alignUp(registers * hardware.warpSize, hardware.registerGranule);
  if (perWarp * alignUp(warps, LAUNCH_CHECK_WARPS) > hardware.maxRegistersPerBlock) return 0;
  const warpsPerPartition = Math.floor(hardware.registersPerSm / hardware.registerPartitions / perWarp);
  return Math.floor((warpsPerPartition * hardware.registerPartitions) / warps);
}

function blocksByShared(hardware: HardwareLimits, staticBytes: number, dynamicBytes: number): number {
  const bytes = staticBytes + dynamicBytes;
  if (staticBytes > hardware.maxStaticSharedBytes || bytes > hardware.maxSharedBytesPerBlock) return 0;
  return Math.floor(hardware.sharedBytesPerSm / alignUp(bytes + hardware.reservedSharedBytes, hardware.sharedGranule));
}

function blocksByBarriers(hardware: HardwareLimits, barriers: number): number {
  if (barriers > hardware.maxBarriersPerBlock) return 0;
  return Math.floor((hardware.barriersPerSm ?? Infinity) / barriers);
}

function requireWhole(field: keyof Launch, value: number, minimum = 0): void {
  if (!Number.isSafeInteger(value) || value < minimum) {
    throw new RangeError(`${field} must be a whole number of at least ${minimum}, but is ${value}`);
  }
}
