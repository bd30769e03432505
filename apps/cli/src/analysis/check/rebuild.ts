// The smallest change to a build that makes it run on a GPU.
import {
  findArchitecture,
  compareVersions,
  formatTarget,
  type Target,
  toolkitRange,
  type Version,
  writeArchList,
} from "@gpu/cuda-version";
import { processorOf } from "../amd/subtarget.js";
import type { Gpu } from "../gpu.js";
import { type Code, isLoadable, nvidiaTargetOf } from "../loading.js";
import { compareTargets } from "../select.js";

export interface Rebuild {
  /** Any one of these will do. The flags use the first. */
  readonly targets: readonly string[];
  /** The toolkits that can build it. */
  readonly toolkits: { readonly first: Version; readonly last: Version | undefined } | undefined;
  /** Present targets that none of those toolkits can build, and that the lists therefore leave out. */
  readonly dropped: readonly string[];
  /** The targets in the lists that toolkits stop building first, where that is sooner than for the new one. */
  readonly ceiling: { readonly last: Version; readonly targets: readonly string[] } | undefined;
  /** Other sources of the program are built for it already, so the list of the whole build is not at fault. */
  readonly isListed: boolean;
  /** Ready to paste, by the tool that takes it. Compiler flags are to add; lists are whole. */
  readonly flags: Readonly<Record<string, string>>;
}

function canShareToolkit(a: Target, b: Target): boolean {
  const endsBefore = (early: Target, late: Target): boolean => {
    const [last, first] = [toolkitRange(early)?.last, toolkitRange(late)?.first];
    return last !== undefined && first !== undefined && compareVersions(last, first) < 0;
  };
  return !endsBefore(a, b) && !endsBefore(b, a);
}

/** Code built with a suffix uses instructions that a plain target lacks, so its replacement needs a suffix too. */
function nvidiaChoices(sm: number, present: readonly Target[]): [Target, ...Target[]] {
  const architecture = findArchitecture(sm);
  const plain: Target = { sm, suffix: "", kind: "sm" };
  const relative = present.find(
    (target) =>
      target.suffix !== "" &&
      architecture?.family !== undefined &&
      findArchitecture(target.sm)?.family === architecture.family,
  );
  if (!relative) return [plain];
  return [
    { ...plain, sm: Math.min(relative.sm, sm), suffix: "f" },
    { ...plain, suffix: "a" },
  ];
}

function ceilingOf(kept: readonly Target[], added: Target): Rebuild["ceiling"] {
  const lastOf = (target: Target): Version | undefined => toolkitRange(target)?.last;
  const [last] = kept.flatMap((target) => lastOf(target) ?? []).sort(compareVersions);
  if (!last) return undefined;
  const outlasts = (target: Target): boolean => {
    const own = lastOf(target);
    return !own || compareVersions(own, last) > 0;
  };
  const ending = kept.filter((target) => !outlasts(target)).map((target) => formatTarget({ ...target, kind: "sm" }));
  return outlasts(added) ? { last, targets: [...new Set(ending)].sort(compareTargets) } : undefined;
}

function nvidiaRebuild(sm: number, code: readonly Code[]): Rebuild {
  const present = code.flatMap((item) => nvidiaTargetOf(item) ?? []);
  const choices = nvidiaChoices(sm, present);
  const [added] = choices;
  const kept = present.filter((target) => canShareToolkit(target, added));
  const list = { targets: [...kept, added], amd: [] };
  const lists = {
    PyTorch: `TORCH_CUDA_ARCH_LIST="${writeArchList(list, "pytorch")}"`,
    CMake: `-DCMAKE_CUDA_ARCHITECTURES="${writeArchList(list, "cmake")}"`,
  };
  const isListed = present.some((target) => formatTarget(target) === formatTarget(added));
  return {
    targets: choices.map(formatTarget),
    toolkits: toolkitRange(added),
    dropped: [...new Set(present.filter((target) => !kept.includes(target)).map(formatTarget))],
    ceiling: isListed ? undefined : ceilingOf(kept, added),
    isListed,
    flags: { nvcc: writeArchList({ targets: [added], amd: [] }, "nvcc"), ...(isListed ? {} : lists) },
  };
}

function amdRebuild(processor: string, code: readonly Code[]): Rebuild {
  // Clang refuses a processor both with and without features. Only well-formed names are put in a command.
  const others = code
    .map(({ target }) => target)
    .filter((target) => /^gfx[\w:+-]+$/.test(target) && processorOf(target) !== processor);
  const list = [...new Set([...others, processor])].sort(compareTargets).join(";");
  const lists = { PyTorch: `PYTORCH_ROCM_ARCH="${list}"`, CMake: `-DCMAKE_HIP_ARCHITECTURES="${list}"` };
  const isListed = code.some(({ target }) => target === processor);
  return {
    targets: [processor],
    toolkits: undefined,
    dropped: [],
    ceiling: undefined,
    isListed,
    flags: { hipcc: `--offload-arch=${processor}`, ...(isListed ? {} : lists) },
  };
}

/** `sm` overrides the GPU's own number, for the chip that has two. */
export function rebuildFor(gpu: Gpu, code: readonly Code[], sm?: number): Rebuild {
  const own = code.filter((item) => item.vendor === gpu.vendor && isLoadable(item));
  const distinct = [...new Map(own.map((item) => [`${item.kind} ${item.target}`, item])).values()];
  return gpu.vendor === "nvidia" ? nvidiaRebuild(sm ?? gpu.sm, distinct) : amdRebuild(gpu.processor, distinct);
}
