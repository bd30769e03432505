import { findProcessor, type Subtarget } from "@gpu/amdgpu-baseinfo";
import { type Mode, subtargetIn } from "../../analysis/amd/subtarget.js";
import { UsageError } from "../../errors.js";
import { findGpu } from "../gpus.js";

/** The AMD processor that a value of `--gpu` means. */
export async function requireProcessor(
  name: string,
  mode: Mode = { waveSize: null, cuMode: null },
): Promise<Subtarget> {
  const gpu = await findGpu(name);
  if (gpu?.vendor !== "amd") throw new UsageError(`${name} is an NVIDIA GPU. For those, see gpu cuda`);
  if (!findProcessor(gpu.processor)) throw new UsageError(`${gpu.processor} is newer than this version of gpu`);
  const xnack = gpu.xnack === undefined ? [] : [gpu.xnack ? "+xnack" : "-xnack"];
  return subtargetIn(gpu.processor, mode, xnack);
}
