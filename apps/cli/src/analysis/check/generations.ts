import { PRODUCTS as AMD_PRODUCTS } from "@gpu/amdgpu-baseinfo";
import { groupBy } from "@gpu/binary";
import { PRODUCTS as NVIDIA_PRODUCTS } from "@gpu/cuda-version";
import type { ImageIdentity, Vendor } from "../../records.js";
import { amdGpu, type Gpu, nvidiaGpu } from "../gpu.js";
import { compareTargets } from "../select.js";

export interface Generation {
  readonly gpu: Gpu;
  /** The most familiar first. */
  readonly products: readonly string[];
}

function plainGpu(vendor: Vendor, target: string): Gpu {
  return vendor === "nvidia"
    ? nvidiaGpu({ sm: Number(target.slice("sm_".length)), suffix: "" })
    : amdGpu({ processor: target, xnack: undefined, sramecc: undefined });
}

/** One GPU for each architecture that was sold, and for each of `extraTargets` that we know no product of. */
function generationsOf(vendor: Vendor, extraTargets: readonly string[]): Generation[] {
  const products =
    vendor === "nvidia"
      ? NVIDIA_PRODUCTS.map(({ name, sm }) => ({ name, target: `sm_${sm}` }))
      : AMD_PRODUCTS.map(({ name, processor }) => ({ name, target: processor }));
  const byTarget = groupBy(products, ({ target }) => target);
  const own = extraTargets.flatMap(
    (target) => (vendor === "nvidia" ? /^sm_\d{2,3}(?=[af]?$)/ : /^gfx[\da-f]{3,4}(?=:|$)/).exec(target)?.[0] ?? [],
  );
  return [...new Set([...byTarget.keys(), ...own])].sort(compareTargets).map((target) => ({
    gpu: plainGpu(vendor, target),
    products: byTarget.get(target)?.map(({ name }) => name) ?? [],
  }));
}

/** Of each vendor that there is code for. */
export function generationsFor(code: readonly ImageIdentity[]): Generation[] {
  return (["nvidia", "amd"] as const).flatMap((vendor) => {
    const targets = new Set(code.flatMap((item) => (item.vendor === vendor ? item.target : [])));
    return targets.size > 0 ? generationsOf(vendor, [...targets]) : [];
  });
}
