import type { Gpu } from "../analysis/gpu.js";
import { distinctTargets, kernelsNamed } from "../analysis/select.js";
import { UsageError } from "../errors.js";
import { nameCells } from "../output/name-cells.js";
import { terminalWidth } from "../output/terminal.js";
import type { Kernel } from "../records.js";
import { counted } from "../text.js";

const CANDIDATES_SHOWN = 10;

/** The one kernel that a name means. Where it could mean several, it asks. */
export function onlyKernel(kernels: readonly Kernel[], name: string | undefined, gpu: Gpu | undefined): Kernel {
  const named = name === undefined ? kernels : kernelsNamed(kernels, name);
  const candidates = [...new Map(named.map((kernel) => [kernel.symbol, kernel])).values()];
  const [first] = named;
  if (!first) throw new UsageError(name === undefined ? "the GPU code holds no kernel" : `no kernel matches "${name}"`);
  if (candidates.length > 1) {
    const shown = nameCells(candidates.slice(0, CANDIDATES_SHOWN), terminalWidth() - 2);
    const request =
      name === undefined
        ? `there are ${counted(candidates.length, "kernel")}. Name one`
        : `${counted(candidates.length, "kernel")} match. Give more of the name, or a symbol from gpu kernels --csv`;
    const more = candidates.length > shown.length ? ["…"] : [];
    throw new UsageError([`${request}:`, ...shown, ...more].join("\n  "));
  }
  const targets = distinctTargets(named.map(({ image }) => image));
  if (targets.length > 1 && !gpu)
    throw new UsageError(`the kernel is built for ${targets.join(", ")}. Choose one with --gpu`);
  return first;
}
