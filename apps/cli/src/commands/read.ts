import { chooseImages, type ImageChoice, isLoadable } from "../analysis/loading.js";
import { codeName, compareTargets, distinctTargets, identityOf } from "../analysis/select.js";
import { withProgress } from "../output/progress.js";
import { type Program, readProgram, type ReadOptions } from "../read/program.js";
import type { Image, Kernel, ReadImage } from "../records.js";

export function read(paths: readonly string[], options: Omit<ReadOptions, "progress">): Promise<Program> {
  return withProgress((progress) => readProgram(paths, { ...options, progress }));
}

export function imagesOf({ modules }: Program): Image[] {
  return modules.flatMap((module) => module.map(({ image }) => image));
}

export interface KernelList {
  readonly program: Program;
  readonly chosen: readonly ReadImage[];
  readonly kernels: readonly Kernel[];
  /** All that there is code for within the choice, with the PTX whose kernels are not listed. */
  readonly targets: readonly string[];
}

/** Reads the kernels of the chosen images. */
export async function readKernels(
  paths: readonly string[],
  choice: ImageChoice,
  options: Pick<ReadOptions, "jobs" | "prepare" | "want" | "imagesOnly">,
): Promise<KernelList> {
  const choose = (modules: Program["modules"]): ReadImage[] =>
    modules.flatMap((module) => chooseImages(module, choice));
  const program = await read(paths, {
    ...options,
    listsKernels: true,
    open: (modules) => choose(modules).map(({ image }) => image),
  });
  const chosen = choose(program.modules);
  const kernels: Kernel[] = [];
  // `flatMap` is several times slower on lists this long.
  for (const image of chosen) for (const kernel of image.kernels ?? []) kernels.push(kernel);
  const present = choice.gpu
    ? chosen.map(({ image }) => image)
    : imagesOf(program).filter((image) => isLoadable(image) && choice.matches(image));
  const saved = choice.gpu ? [] : program.savedTargets.filter((name) => choice.matches(identityOf(name)));
  const targets = [...new Set([...present, ...chosen.map(({ image }) => image)].map(codeName).concat(saved))].sort(
    compareTargets,
  );
  return { program, chosen, kernels, targets };
}

/** Says that no image passed the user's choice, and what there is to choose from. */
export function describeNoImage(images: readonly Image[], choice?: ImageChoice): string {
  if (images.length === 0) return "no GPU code was found";
  const mismatch = choice?.gpu
    ? `${choice.gpu.label} would load no such image (gpu check says why)`
    : "no image matches";
  return `${mismatch}. There is code for ${distinctTargets(images).join(", ")}`;
}
