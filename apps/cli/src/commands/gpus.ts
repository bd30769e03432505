import type { Gpu } from "../analysis/gpu.js";
import { UsageError } from "../errors.js";

/** The GPUs that the values of `--gpu` mean, and the driver of this machine if one of them is `local`. */
export async function findGpus(names: readonly string[]): Promise<{ gpus: Gpu[]; driver: string | undefined }> {
  const { resolveGpu } = await import("../analysis/gpu.js");
  const isLocal = (name: string): boolean => name.trim().toLowerCase() === "local";
  const local = names.some(isLocal) ? await (await import("../read/local-gpu.js")).localGpus() : undefined;
  return {
    gpus: names.flatMap((name) => (local && isLocal(name) ? local.gpus : resolveGpu(name))),
    driver: local?.driver,
  };
}

export async function findGpu(name: string | undefined): Promise<Gpu | undefined> {
  const gpus = name === undefined ? [] : (await findGpus([name])).gpus;
  if (new Set(gpus.map(({ target }) => target)).size <= 1) return gpus[0];
  throw new UsageError(`this machine has ${gpus.map(({ label }) => label).join(" and ")}. Name one with --gpu`);
}
