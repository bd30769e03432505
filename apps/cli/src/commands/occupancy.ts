import { type Device, type Launch, requireDevice } from "../analysis/device.js";
import { ASSUMED_THREADS, hardwareFor, NO_BOUNDS } from "../analysis/kernel-occupancy.js";
import { nameOf } from "../analysis/names.js";
import { bestThreadsFor, tune } from "../analysis/tuning.js";
import { EXIT, type ExitCode, UsageError } from "../errors.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { paragraph, writeLines } from "../output/terminal.js";
import { printable } from "../text.js";
import { tuningLines } from "../output/tuning.js";
import type { Kernel } from "../records.js";
import type { OccupancyOptions } from "../usage/occupancy.js";
import { findGpu } from "./gpus.js";
import { onlyKernel } from "./one-kernel.js";
import { describeNoImage, imagesOf, readKernels } from "./read.js";

/** An option that only the other vendor's GPUs have. */
function foreignOption({ vendor }: Device, options: OccupancyOptions): string | undefined {
  if (vendor === "amd") return options.barriers === undefined ? undefined : "--barriers";
  if (options.cuMode) return "--cu-mode";
  return options.scalarRegisters === undefined ? undefined : "--scalar-registers";
}

async function answer(target: string, kernel: Kernel | undefined, options: OccupancyOptions): Promise<ExitCode> {
  const device = requireDevice(target, {
    waveSize: options.waveSize ?? kernel?.waveSize ?? null,
    cuMode: options.cuMode ?? kernel?.cuMode ?? null,
  });
  const foreign = foreignOption(device, options);
  if (foreign) throw new UsageError(`${foreign} does not apply to ${target}`);
  const registers = options.registers ?? kernel?.registers ?? undefined;
  if (registers === undefined)
    throw new UsageError(
      kernel
        ? "the file does not tell the kernel's registers: give --registers"
        : "give --registers, or a file and a kernel",
    );
  const sharedBytes = options.shared ?? (kernel ? kernel.sharedBytes : 0);
  if (sharedBytes === null) throw new UsageError("the file does not tell the kernel's shared memory: give --shared");
  const bounds = kernel ?? NO_BOUNDS;
  const sized: Launch = {
    threads: ASSUMED_THREADS,
    registers,
    scalarRegisters: options.scalarRegisters ?? kernel?.scalarRegisters ?? null,
    sharedBytes,
    dynamicSharedBytes: options.dynamicShared ?? 0,
    barriers: options.barriers ?? kernel?.barriers ?? null,
  };
  const stated = options.threads ?? (bounds.maxThreads ? Math.min(bounds.maxThreads, device.maxThreads) : undefined);
  const launch = { ...sized, threads: stated ?? bestThreadsFor(device, sized, bounds) ?? ASSUMED_THREADS };
  const tuning = tune(device, launch, bounds);

  const name = kernel && nameOf(kernel.symbol);
  if (options.json)
    await writeJson({ target, name, symbol: kernel?.symbol, waveSize: device.waveSize, launch, ...tuning });
  else {
    const notes = [
      stated === undefined && "No block size was given, so the best is assumed: set --threads.",
      stated !== undefined &&
        options.threads === undefined &&
        "The block size is the kernel's launch bound: set --threads for another.",
      kernel?.provisional === true && "Relocatable code: linking can still raise these figures.",
    ].filter((note) => note !== false);
    await writeLines([
      ...(name ? [paragraph(printable(name))] : []),
      ...tuningLines({ device, launch, bounds, tuning }, notes),
    ]);
  }
  return tuning.occupancy.blocks === 0 ? EXIT.badNews : EXIT.ok;
}

export async function occupancy(
  path: string | undefined,
  name: string | undefined,
  options: OccupancyOptions,
): Promise<ExitCode> {
  const gpu = await findGpu(options.gpu);
  if (path === undefined) {
    if (!gpu) throw new UsageError("give --gpu and --registers, or a file and a kernel");
    return answer(gpu.target, undefined, options);
  }
  const choice = { matches: () => true, gpu };
  const { program, chosen, kernels } = await readKernels([path], choice, { jobs: options.jobs });
  const unread = reportProblems(program.problems);
  if (kernels.length === 0 && unread !== EXIT.ok) return unread;
  if (chosen.length === 0) throw new UsageError(describeNoImage(imagesOf(program), choice));
  const kernel = onlyKernel(kernels, name ?? options.kernel, gpu);
  const verdict = await answer(hardwareFor(kernel.image, gpu), kernel, options);
  return unread === EXIT.ok ? verdict : unread;
}
