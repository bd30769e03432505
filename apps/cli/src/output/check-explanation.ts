// Words for a verdict as a whole. The terminal, JSON and the report's page all use them.
import { groupBy } from "@gpu/binary";
import { formatVersion } from "@gpu/cuda-version";
import { rebuildFor } from "../analysis/check/rebuild.js";
import { requirementsOf } from "../analysis/check/requirements.js";
import { type MissingKernel, type ModuleResult, type Result, withOutcome } from "../analysis/check/verdict.js";
import { count } from "../analysis/collections.js";
import type { Platform } from "../analysis/loading.js";
import { counted, number } from "../text.js";
import { buildAdvice, type Cause, codeNames, driverName, explainFailure } from "./check-causes.js";
import { nameCells } from "./name-cells.js";

export const VENDOR_NAMES = { nvidia: "NVIDIA", amd: "AMD" };
const EXAMPLE_WIDTH = 100;

interface Explanation extends Omit<Cause, "reason"> {
  /** A paragraph for each group of modules that fare alike. */
  readonly reasons: readonly string[];
}

export function loadedCode(modules: readonly ModuleResult[]): string {
  return codeNames(modules.flatMap(({ loading }) => loading.code ?? []));
}

function explainEmpty({ gpu, unlinked, hasForeignCode }: Result): Cause {
  if (unlinked > 0)
    return {
      reason: "There is only IR, which no driver loads. What runs depends on how it is linked.",
      fix: "Check the linked program.",
    };
  if (!hasForeignCode) return { reason: "No kernels were found, so there is nothing to judge.", fix: undefined };
  const rebuild = rebuildFor(gpu, []);
  const platform = gpu.vendor === "nvidia" ? "CUDA" : "ROCm";
  return {
    reason: `There is no code for ${VENDOR_NAMES[gpu.vendor]} GPUs, only for the other vendor's.`,
    fix: buildAdvice(rebuild, `Get the ${platform} build of this software, or build`),
    rebuild,
  };
}

/** What the loadable part needs of the software under it, and what that rests on. */
function describeNeeds(result: Result, platform: Platform): string[] {
  const { driver, rocm } = requirementsOf(result);
  const used = withOutcome(result, "native", "jit").flatMap(({ loading }) => loading.code ?? []);
  const toolkitUnknown = used.some(({ kind, toolkit, version }) =>
    kind === "cubin" ? !toolkit : kind === "ptx" && version === null,
  );
  const sentences = [
    driver && platform.driver === undefined && `It needs ${driverName(driver)} or later.`,
    rocm && !platform.rocm && `It needs ROCm ${formatVersion(rocm)} or later.`,
    toolkitUnknown &&
      "The toolkit that built it is not known, and a recent one needs a newer driver: say which with --cuda.",
    used.some(({ target }) => target.startsWith("sm_101")) &&
      result.gpu.target.match(/^sm_1(01|10)/) &&
      "From CUDA 13 this chip is sm_110, so the driver must be for CUDA 12.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

function describeShare(part: readonly ModuleResult[], { modules }: Result): string {
  return part.length === modules.length ? "" : `${number(part.length)} of ${counted(modules.length, "module")}: `;
}

function describeMissing(missing: readonly MissingKernel[]): string[] {
  const [first] = missing;
  if (!first) return [];
  const variants = count(missing, ({ variant }) => variant);
  const example = nameCells([first], EXAMPLE_WIDTH).join();
  const named =
    missing.length === 1
      ? `The kernel ${example} has no usable image.`
      : `${number(missing.length)} kernels have no usable image, such as ${example}.`;
  const which =
    variants === missing.length
      ? variants === 1
        ? "It looks like a variant"
        : "They all look like variants"
      : `${number(variants)} of them look like variants`;
  return variants === 0
    ? [named]
    : [named, `${which} for other architectures, which a library may never launch on this GPU.`];
}

export function explainVerdict(result: Result, platform: Platform): Explanation {
  const { gpu, verdict, modules } = result;
  const caveat = result.incomplete ? ["A part of the input could not be read, so this holds only for the rest."] : [];
  if (modules.length === 0) {
    const { reason, ...rest } = result.incomplete
      ? { reason: "The input could not be read.", fix: undefined }
      : explainEmpty(result);
    return { reasons: [reason], ...rest };
  }
  const code = modules.flatMap(({ module }) => module);
  const causes = groupBy(withOutcome(result, "no", "uncertain"), ({ loading }) =>
    "cause" in loading.detail ? loading.detail.cause : "",
  );
  const failures = [...causes.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => ({ group, ...explainFailure({ gpu, platform, modules: group, code }) }));
  const [native, jit] = [withOutcome(result, "native"), withOutcome(result, "jit")];
  const reasons = [
    verdict === "partial" ? describeMissing(result.missing).join(" ") : "",
    ...failures.map(({ group, reason: cause }) => describeShare(group, result) + cause),
    ...(jit.length > 0
      ? [
          `${describeShare(jit, result)}The driver compiles ${loadedCode(jit)} at the first launch, which can take minutes.`,
        ]
      : []),
    ...(native.length > 0 ? [`${describeShare(native, result)}The GPU runs the code for ${loadedCode(native)}.`] : []),
    describeNeeds(result, platform).join(" "),
    ...caveat,
  ].filter(Boolean);
  if (failures.length === 0 && jit.length > 0) {
    const rebuild = rebuildFor(gpu, code);
    return { reasons, fix: buildAdvice(rebuild, "To avoid the wait, build"), rebuild };
  }
  const fixes = [...new Set(failures.flatMap(({ fix }) => fix ?? []))];
  return { reasons, fix: fixes.join(" ") || undefined, rebuild: failures.find(({ rebuild }) => rebuild)?.rebuild };
}

/** The fix, and under it a line for each tool's flags. */
export function fixWithFlags({ fix, rebuild }: Explanation): string | undefined {
  const flags = Object.entries(rebuild?.flags ?? {}).map(([tool, flag]) => `${tool}: ${flag}`);
  return fix === undefined ? undefined : [fix, ...flags].join("\n");
}
