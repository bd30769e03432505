import { UsageError } from "../../errors.js";

/** What Triton's launcher supplies, from the JSON that it keeps beside a cubin or a code object. */
export interface TritonLaunch {
  readonly symbol: string;
  readonly block: readonly [number, number, number];
  readonly sharedBytes: number;
  readonly hiddenPointers: number;
}

/** Each release that knows one of these appends a pointer for it to every kernel. */
const SCRATCH_KEYS = ["global_scratch_size", "profile_scratch_size"];

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function unsupportedFeature(metadata: Readonly<Record<string, unknown>>): string | undefined {
  const { num_ctas: blocks = 1, launch_cooperative_grid: cooperative, tensordesc_meta: descriptors } = metadata;
  if (SCRATCH_KEYS.some((key) => metadata[key])) return "scratch memory, which must be allocated for each launch";
  if (blocks !== 1) return "a cluster of blocks";
  if (cooperative) return "a cooperative launch";
  return Array.isArray(descriptors) && descriptors.length > 0
    ? "tensor descriptors, which its launcher builds"
    : undefined;
}

export function tritonLaunch(path: string, json: unknown): TritonLaunch {
  const metadata = Object(json) as Record<string, unknown>;
  const {
    name,
    num_warps: warps,
    shared,
    warp_size: warpSize = (Object(metadata.target) as Record<string, unknown>).warp_size,
  } = metadata;
  if (typeof name !== "string" || !isCount(warps) || !isCount(shared) || !isCount(warpSize)) {
    const wrongCount = Object.entries({ num_warps: warps, shared, warp_size: warpSize }).find(([, n]) => !isCount(n));
    const fault =
      typeof name === "string" ? `${wrongCount?.[0] ?? ""} must be a whole number` : "name must be a string";
    throw new UsageError(`${path}: is not a Triton kernel's metadata: ${fault}`);
  }
  const feature = unsupportedFeature(metadata);
  if (feature)
    throw new UsageError(
      `${path}: ${name} needs ${feature}. Leave out --triton, and pass all parameters to ${name}_launch_args`,
    );
  return {
    symbol: name,
    block: [warps * warpSize, 1, 1],
    sharedBytes: shared,
    hiddenPointers: SCRATCH_KEYS.filter((key) => key in metadata).length,
  };
}
