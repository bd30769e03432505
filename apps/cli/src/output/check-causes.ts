// Words for why a module does not load, and for what to do about it.
import { FIRST_ROCM_FOR_GENERIC_TARGETS, overrideVersionFor } from "@gpu/amdgpu-baseinfo";
import {
  compareVersions,
  type DriverNeed,
  findArchitecture,
  formatVersion,
  toolkitForDriver,
  type Toolkit,
} from "@gpu/cuda-version";
import { type Rebuild, rebuildFor } from "../analysis/check/rebuild.js";
import { driverNeeds, oldestRocm } from "../analysis/check/requirements.js";
import type { CheckedCode, ModuleResult } from "../analysis/check/verdict.js";
import type { Gpu } from "../analysis/gpu.js";
import { isLoadable, load, type Platform } from "../analysis/loading.js";
import { codeName, compareTargets } from "../analysis/select.js";
import { listed } from "../text.js";

/** Whoever builds today has at least the toolkit before this one. */
const OLDEST_WORTH_NAMING = { major: 11, minor: 8 };

export interface Cause {
  readonly reason: string;
  readonly fix: string | undefined;
  /** Set where the fix is, or can be, a new build. */
  readonly rebuild?: Rebuild;
}

/** Modules that fail for one cause. */
interface Failure {
  readonly gpu: Gpu;
  readonly platform: Platform;
  readonly modules: readonly [ModuleResult, ...ModuleResult[]];
  /** All of the program's code, which a new build must keep. */
  readonly code: readonly CheckedCode[];
}

export function codeNames(code: readonly CheckedCode[]): string {
  return listed([
    ...new Set(
      code
        .toSorted((a, b) => Number(a.kind === "ptx") - Number(b.kind === "ptx") || compareTargets(a.target, b.target))
        .map(codeName),
    ),
  ]);
}

export function driverName({ driverBranch, version }: Toolkit): string {
  return `driver ${driverBranch} (CUDA ${formatVersion(version)})`;
}

/** `lead` is the words up to the verb. */
export function buildAdvice({ targets, toolkits, dropped, ceiling, isListed }: Rebuild, lead = "Build"): string {
  const [first, last] = [toolkits?.first, toolkits?.last];
  const isRecent = first !== undefined && compareVersions(first, OLDEST_WORTH_NAMING) >= 0;
  let toolkit = isRecent ? ` with CUDA ${formatVersion(first)} or later` : "";
  if (last) toolkit = ` with CUDA ${formatVersion(last)} or older: CUDA ${last.major + 1} cannot build for it at all`;
  const sentences = [
    `${lead} ${isListed ? "those modules too " : ""}for ${listed(targets, "or")}${toolkit}.`,
    dropped.length > 0 && `The same toolkit cannot build ${listed(dropped)}, so that takes a build of its own.`,
    ceiling && `After CUDA ${formatVersion(ceiling.last)}, leave ${listed(ceiling.targets)} out of the lists.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function withRebuild({ gpu, code }: Failure, reason: string, otherWay = "", sm?: number): Cause {
  const rebuild = rebuildFor(gpu, code, sm);
  return { reason, rebuild, fix: `${buildAdvice(rebuild)} ${otherWay}`.trim() };
}

function describeMismatch({ gpu, modules }: Failure): { code: CheckedCode[]; reason: string } {
  const code = modules.flatMap(({ module }) => module.filter((item) => isLoadable(item) && item.symbols?.length !== 0));
  return { code, reason: `There is code for ${codeNames(code)}, and none of it runs on ${gpu.target}.` };
}

function describeNeed({ because, toolkit }: DriverNeed, image: CheckedCode | undefined): string {
  const driver = toolkit ? driverName(toolkit) : "a driver newer than this version of gpu knows";
  switch (because) {
    case "gpu":
      return `the GPU itself needs ${driver}`;
    case "toolkit":
      return `code built with CUDA ${toolkit?.version.major ?? image?.toolkit?.major ?? "of that version"} needs ${driver}`;
    case "ptx":
      return `the driver would have to compile PTX${toolkit ? ` ${formatVersion(toolkit.ptx)}` : ""} that is newer than it, which needs ${driver}`;
    case "compression":
      return `the zstd compression of the fatbin needs ${driver}`;
  }
}

function explainOldDriver(failure: Failure): Cause {
  const { platform, modules } = failure;
  const needs = driverNeeds(modules);
  const has = platform.driver === undefined ? undefined : toolkitForDriver(platform.driver);
  const driver =
    platform.driver === undefined
      ? "The GPU's last driver"
      : `Driver ${platform.driver}${has ? ` (CUDA ${formatVersion(has.version)})` : ""}`;
  const reason = `${driver} is too old: ${needs.map((need) => describeNeed(need, modules[0].loading.code)).join("; ")}.`;
  const update = `update the driver${needs[0]?.toolkit ? ` to ${needs[0].toolkit.driverBranch} or later` : ""}`;
  const causes = new Set(needs.map(({ because }) => because));
  if (causes.has("gpu") || !has) return { reason, fix: `No build can help, so ${update}.` };
  if (causes.has("toolkit")) return { reason, fix: `Build with CUDA ${formatVersion(has.version)}, or ${update}.` };
  const uncompress = "Add --compress-mode=speed to nvcc's flags, which compresses with LZ4";
  if (!causes.has("ptx")) return { reason, fix: `${uncompress}, or ${update}.` };
  const built = Math.max(
    ...modules.map(({ module }) => Number.parseInt(module.find(({ kind }) => kind === "ptx")?.version ?? "0", 10)),
  );
  // Native code from the same toolkit helps only a driver of that toolkit's major version.
  const sameMajor = built <= has.ptx.major && has.version.major >= 11;
  const alsoNeeded = [
    !sameMajor && `Use CUDA ${formatVersion(has.version)} for that.`,
    sameMajor && causes.has("compression") && `${uncompress}.`,
  ];
  return withRebuild(failure, reason, [...alsoNeeded.filter(Boolean), `Or ${update}.`].join(" "));
}

function explainNvidia(
  failure: Failure,
  cause: Extract<ModuleResult["loading"], { vendor: "nvidia" }>["detail"],
  sm: number,
): Cause {
  const { gpu, platform, modules } = failure;
  const nearest = codeNames(modules.flatMap(({ loading }) => loading.code ?? []));
  switch ("cause" in cause ? cause.cause : "no-code") {
    case "no-code": {
      const { code, reason } = describeMismatch(failure);
      const rules = [
        code.some(({ target }) => target.endsWith("a")) && "Code with the suffix a runs on exactly one architecture.",
        code.some(({ target }) => target.endsWith("f")) && "Code with the suffix f runs only within its family.",
        code.some(({ kind }) => kind === "ptx")
          ? "PTX runs only on its own and later architectures."
          : "There is no PTX for the driver to compile.",
        "A newer driver does not help.",
      ];
      return withRebuild(failure, [reason, ...rules.filter(Boolean)].join(" "));
    }
    case "driver-too-old":
      return explainOldDriver(failure);
    case "driver-too-new": {
      const last = findArchitecture(sm)?.lastDriverBranch ?? 0;
      const reason = `Driver ${platform.driver ?? ""} no longer supports ${gpu.target}.`;
      const driver = `a driver of the ${last} branch, the last that supports the GPU.`;
      // An older driver alone would only lead to the next failure.
      return modules.every(({ module }) => load(module, gpu).outcome === "no")
        ? withRebuild(failure, `${reason} ${describeMismatch(failure).reason}`, `Also install ${driver}`)
        : { reason, fix: `Install ${driver}` };
    }
    case "tegra":
      return withRebuild(
        failure,
        `The nearest code is ${nearest}. NVIDIA does not promise binary compatibility on Tegra, and reports differ.`,
        "PTX for it, or for an earlier architecture, will do too.",
      );
    case "renamed": {
      const other = modules[0].loading.code?.target.startsWith("sm_101") ? 110 : 101;
      const reason = `This chip is sm_101 before CUDA 13 and sm_110 from it. The code is ${nearest}, and the driver is on the other side of that line.`;
      return withRebuild(failure, reason, `Or use a driver for CUDA ${other === 110 ? 12 : 13}.`, other);
    }
    case "unknown-architecture":
      return withRebuild(
        failure,
        `The nearest code is ${nearest}. Whether it runs on ${gpu.target} depends on facts that are newer than this version of gpu.`,
      );
    case "unknown-ptx-version": {
      const limit = toolkitForDriver(platform.driver ?? 0);
      const reason = `The driver must compile ${nearest}, and can only if it came from CUDA ${limit ? formatVersion(limit.version) : "as old as the driver"} or older.`;
      return withRebuild(failure, reason, "Or say with --cuda which toolkit built the list.");
    }
  }
}

const GENERIC_ROCM = `ROCm ${formatVersion(FIRST_ROCM_FOR_GENERIC_TARGETS)}, the first whose HIP matches generic targets`;

function explainAmd(
  failure: Failure,
  cause: Extract<ModuleResult["loading"], { vendor: "amd" }>["detail"],
  processor: string,
): Cause {
  const { platform, modules } = failure;
  const nearest = modules[0].loading.code;
  const name = nearest ? codeName(nearest) : "";
  const rocm = platform.rocm ? `ROCm ${formatVersion(platform.rocm)}` : "today's ROCm";
  switch ("cause" in cause ? cause.cause : "no-code") {
    case "no-code": {
      const { code, reason } = describeMismatch(failure);
      const override = overrideVersionFor(
        processor,
        code.map(({ target }) => target),
      );
      return withRebuild(
        failure,
        reason,
        override ? `Without a new build, HSA_OVERRIDE_GFX_VERSION=${override} is an unofficial way round.` : "",
      );
    }
    case "xnack": {
      const on = name.includes("xnack+");
      const reason = `The code is for ${name}, and XNACK is ${on ? "off" : "on"}.`;
      return withRebuild(
        failure,
        reason,
        `Plain ${processor} runs in both modes. Or set HSA_XNACK=${on ? 1 : 0}, where the GPU and the kernel allow it.`,
      );
    }
    case "sramecc": {
      const reason = `The code is for ${name}, and runs only with SRAM ECC ${name.includes("sramecc+") ? "on" : "off"}. rocminfo shows the GPU's setting.`;
      return withRebuild(failure, reason, `Plain ${processor} runs with both settings.`);
    }
    case "rocm-too-old": {
      const oldest = oldestRocm(modules);
      const needed = oldest ? `ROCm ${formatVersion(oldest)}` : "a ROCm newer than this version of gpu knows";
      const isGeneric = name.includes("generic") || nearest?.kind === "spirv";
      const form = [
        nearest?.version
          ? `code object v${nearest.version}`
          : isGeneric && nearest?.kind !== "spirv" && "code object v6",
        nearest?.compression && "compressed",
      ].filter(Boolean);
      const reason = `The code for ${name}${form.length > 0 ? ` (${form.join(", ")})` : ""} needs ${needed}, and this is ${rocm}.`;
      return withRebuild(
        failure,
        reason,
        `Use the compiler of ${rocm} for that. Or update to ${name.includes("generic") ? GENERIC_ROCM : needed}.`,
      );
    }
    case "rocm-too-new":
      return withRebuild(
        failure,
        `The code for ${name} is a code object v2, which HIP in ${rocm} refuses. Only the HSA runtime under it loads one.`,
      );
    case "unknown-processor":
      return withRebuild(
        failure,
        `Whether ${name} covers ${processor} depends on facts that are newer than this version of gpu.`,
      );
  }
}

export function explainFailure(failure: Failure): Cause {
  const { gpu } = failure;
  const { loading } = failure.modules[0];
  if (loading.vendor === "nvidia" && gpu.vendor === "nvidia") return explainNvidia(failure, loading.detail, gpu.sm);
  if (loading.vendor === "amd" && gpu.vendor === "amd") return explainAmd(failure, loading.detail, gpu.processor);
  throw new Error("A GPU was judged by another vendor's rules");
}
