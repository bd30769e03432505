import { compareVersions, findLimits, formatTarget, formatVersion, type HardwareLimits } from "@gpu/cuda-version";
import { blockSlots, boundThreads, type KernelTarget, lowestRegisterCap, volume } from "./launch-bounds.js";
import type { PtxDimensions, PtxDirectives, PtxIsaVersion } from "./ptx/model.js";

/** A `PtxEntry`, or what `describeKernel` gives. What is left out is not checked. */
export interface CheckedKernel extends Partial<PtxDirectives> {
  readonly parameterBytes?: number | undefined;
  /** Static shared memory, without the 1 KiB that the driver reserves. */
  readonly sharedBytes?: number | undefined;
}

const SEVERITIES = {
  "zero-bound": "error",
  "conflicting-bounds": "error",
  "block-too-large": "error",
  "block-dimension-too-large": "error",
  "max-threads-unreachable": "warning",
  "min-blocks-without-threads": "warning",
  "min-blocks-too-many": "warning",
  "register-cap-too-low": "warning",
  "register-cap-too-high": "warning",
  "clusters-unsupported": "error",
  "conflicting-cluster-bounds": "error",
  "parameters-too-large": "error",
  "shared-too-large": "error",
} as const;

export type KernelCheckCode = keyof typeof SEVERITIES;

export interface KernelFinding {
  readonly code: KernelCheckCode;
  /** With an error, ptxas refuses the kernel or no launch can succeed. */
  readonly severity: "error" | "warning";
  readonly message: string;
}

type Report = (code: KernelCheckCode, message: string) => void;

const MAX_BLOCK_DIMENSIONS = [1024, 1024, 64] as const;
const FIRST_CLUSTER_SM = 90;
const PARAMETER_BYTES = 4352;
const LARGE_PARAMETERS = { bytes: 32_764, sm: 70, ptxVersion: { major: 8, minor: 1 } } as const;

function nameOf(target: KernelTarget): string {
  return formatTarget({ ...target, kind: "sm" });
}

function threadsOf(extent: PtxDimensions): string {
  return `${volume(extent)} threads${extent[0] === volume(extent) ? "" : ` (${extent.join(" x ")})`}`;
}

function reportZero(report: Report, directive: string, values: readonly number[]): void {
  report("zero-bound", `.${directive} is ${values.join(" x ")}, but 0 is not allowed in it.`);
}

/** What is wrong on every architecture. */
function checkDirectives(report: Report, kernel: CheckedKernel): void {
  const { maxThreads, requiredThreads, minBlocks, maxRegisters, clusterDimensions, maxClusterRank } = kernel;
  if (maxThreads?.includes(0)) reportZero(report, "maxntid", maxThreads);
  if (requiredThreads?.includes(0)) reportZero(report, "reqntid", requiredThreads);
  if (minBlocks === 0) reportZero(report, "minnctapersm", [0]);
  if (maxRegisters === 0) reportZero(report, "maxnreg", [0]);
  if (maxThreads && requiredThreads) {
    const both = `.maxntid allows ${threadsOf(maxThreads)} and .reqntid requires ${threadsOf(requiredThreads)}`;
    report("conflicting-bounds", `${both}, but a kernel may have only one of the two.`);
  }
  if (minBlocks && !maxThreads && !requiredThreads) {
    report("min-blocks-without-threads", `.minnctapersm ${minBlocks} is ignored without .maxntid or .reqntid.`);
  }
  if (clusterDimensions && maxClusterRank) {
    const both = `.reqnctapercluster requires ${volume(clusterDimensions)} blocks and .maxclusterrank allows ${maxClusterRank}`;
    report("conflicting-cluster-bounds", `${both}, but a kernel may have only one of the two.`);
  }
}

function checkBlock(report: Report, { maxThreads, requiredThreads }: CheckedKernel, limits: HardwareLimits): void {
  const most = `a block has at most ${limits.maxThreadsPerBlock}`;
  // Only the product of .maxntid counts, and a smaller block still launches.
  if (maxThreads && volume(maxThreads) > limits.maxThreadsPerBlock) {
    const effect =
      volume(maxThreads) > limits.maxThreadsPerSm
        ? `ptxas ignores it, since an SM holds ${limits.maxThreadsPerSm}`
        : "ptxas holds registers back for threads that cannot exist";
    report("max-threads-unreachable", `.maxntid allows ${threadsOf(maxThreads)}, but ${most}. ${effect}.`);
  }
  if (!requiredThreads) return;
  if (volume(requiredThreads) > limits.maxThreadsPerBlock) {
    report("block-too-large", `.reqntid requires ${threadsOf(requiredThreads)}, but ${most}. No launch can succeed.`);
    return;
  }
  for (const [axis, limit] of MAX_BLOCK_DIMENSIONS.entries()) {
    const length = requiredThreads[axis] ?? 1;
    if (length <= limit) continue;
    const fact = `.reqntid requires ${length} threads along ${"xyz".charAt(axis)}, but a block has at most ${limit} there`;
    report("block-dimension-too-large", `${fact}. No launch can succeed.`);
  }
}

function checkMinBlocks(report: Report, kernel: CheckedKernel, target: KernelTarget, limits: HardwareLimits): void {
  const { minBlocks } = kernel;
  const threads = boundThreads(kernel);
  if (!minBlocks || !threads) return;
  const slots = blockSlots(limits, threads);
  if (minBlocks <= slots) return;
  const room = `${limits.maxThreadsPerSm / limits.warpSize} warps and ${limits.maxBlocksPerSm} blocks`;
  report(
    "min-blocks-too-many",
    `.minnctapersm asks for ${minBlocks} blocks of ${threads} threads, but an SM of ${nameOf(target)} holds ${slots}: it has room for ${room}. ptxas ignores the request.`,
  );
}

function checkRegisterCap(
  report: Report,
  { maxRegisters }: CheckedKernel,
  target: KernelTarget,
  limits: HardwareLimits,
): void {
  if (!maxRegisters) return;
  const [lowest, highest] = [lowestRegisterCap(target), limits.maxRegistersPerThread];
  const fact = `.maxnreg is ${maxRegisters}, but ${nameOf(target)} takes ${lowest} to ${highest}`;
  if (maxRegisters < lowest) report("register-cap-too-low", `${fact}. ptxas raises it to ${lowest}.`);
  if (maxRegisters > highest) report("register-cap-too-high", `${fact}. ptxas allows ${highest}.`);
}

function checkClusters(report: Report, kernel: CheckedKernel, target: KernelTarget): void {
  const { clusterDimensions, maxClusterRank, explicitCluster } = kernel;
  if (target.sm >= FIRST_CLUSTER_SM || !(clusterDimensions || maxClusterRank !== undefined || explicitCluster)) return;
  const blocks = clusterDimensions ? volume(clusterDimensions) : maxClusterRank && `up to ${maxClusterRank}`;
  const clusters = blocks ? `Clusters of ${blocks} blocks` : "Clusters";
  report(
    "clusters-unsupported",
    `${clusters} need sm_${FIRST_CLUSTER_SM} or later, but the target is ${nameOf(target)}.`,
  );
}

function checkParameters(
  report: Report,
  { parameterBytes = 0 }: CheckedKernel,
  target: KernelTarget,
  ptx?: PtxIsaVersion,
): void {
  const large = LARGE_PARAMETERS;
  const isOldPtx = ptx !== undefined && compareVersions(ptx, large.ptxVersion) < 0;
  const limit = isOldPtx || target.sm < large.sm ? PARAMETER_BYTES : large.bytes;
  if (parameterBytes <= limit) return;
  const where = isOldPtx ? `PTX ${formatVersion(ptx)}` : nameOf(target);
  const advice =
    parameterBytes <= large.bytes
      ? `From sm_${large.sm} with PTX ${formatVersion(large.ptxVersion)}, the limit is ${large.bytes}`
      : "Pass a pointer to the data";
  report(
    "parameters-too-large",
    `The parameters take ${parameterBytes} bytes, ${parameterBytes - limit} more than the ${limit} that ${where} allows. ${advice}.`,
  );
}

function checkShared(
  report: Report,
  { sharedBytes = 0 }: CheckedKernel,
  target: KernelTarget,
  limits: HardwareLimits,
): void {
  const { maxStaticSharedBytes: limit, maxSharedBytesPerBlock: withDynamic } = limits;
  if (sharedBytes <= limit) return;
  const advice = withDynamic > limit ? ` With dynamic shared memory, a block can have ${withDynamic}.` : "";
  report(
    "shared-too-large",
    `Static shared memory takes ${sharedBytes} bytes, ${sharedBytes - limit} more than the ${limit} that ${nameOf(target)} allows.${advice}`,
  );
}

/**
 * What a kernel asks for that the target cannot give. `ptxVersion` is by default the newest. For an unknown
 * architecture, the checks that need its sizes are left out.
 */
export function checkKernel(kernel: CheckedKernel, target: KernelTarget, ptxVersion?: PtxIsaVersion): KernelFinding[] {
  const findings: KernelFinding[] = [];
  const report: Report = (code, message) => findings.push({ code, severity: SEVERITIES[code], message });
  checkDirectives(report, kernel);
  checkClusters(report, kernel, target);
  checkParameters(report, kernel, target, ptxVersion);
  const limits = findLimits(target);
  if (!limits) return findings;
  checkBlock(report, kernel, limits);
  checkMinBlocks(report, kernel, target, limits);
  checkRegisterCap(report, kernel, target, limits);
  checkShared(report, kernel, target, limits);
  return findings;
}
