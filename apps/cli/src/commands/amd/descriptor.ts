import type { KernelDescriptor } from "@gpu/amdgpu-baseinfo";
import { readKernelDescriptors } from "@gpu/amdgpu-baseinfo/code-object";
import { processorOf } from "../../analysis/amd/subtarget.js";
import { load } from "../../analysis/loading.js";
import { nameOf } from "../../analysis/names.js";
import { type ExitCode, UsageError } from "../../errors.js";
import { descriptorJson, descriptorLines } from "../../output/amd/descriptor.js";
import { writeJson } from "../../output/json.js";
import { reportProblems } from "../../output/problems.js";
import { withProgress } from "../../output/progress.js";
import { paragraph, styled, writeLines } from "../../output/terminal.js";
import { kernelsOf } from "../../read/adapters.js";
import { visitImages } from "../../read/contents.js";
import type { OpenImage } from "../../read/payload.js";
import type { Image, Kernel } from "../../records.js";
import { printable } from "../../text.js";
import type { AmdOptions } from "../../usage/amd.js";
import { findGpu } from "../gpus.js";
import { onlyKernel } from "../one-kernel.js";
import { describeNoImage } from "../read.js";
import { requireProcessor } from "./processor.js";

export async function descriptor(
  path: string,
  name: string | undefined,
  options: Partial<AmdOptions>,
): Promise<ExitCode> {
  const gpu = await findGpu(options.gpu);
  const wants = (image: Image): boolean =>
    image.kind === "code-object" && (!gpu || load([image], gpu).outcome !== "no");
  const found = new Map<Kernel, KernelDescriptor | undefined>();
  const visit = async (open: OpenImage): Promise<void> => {
    const descriptors = readKernelDescriptors(open.data);
    for (const kernel of (await kernelsOf(open)) ?? []) found.set(kernel, descriptors.get(kernel.symbol));
  };
  const { images, problems } = await withProgress((progress) => visitImages([path], { wants, visit, progress }));
  const status = reportProblems(problems);
  if (found.size === 0 && problems.length > 0) return status;
  const codeObjects = images.filter(({ kind }) => kind === "code-object");
  if (codeObjects.length === 0 || gpu?.vendor === "nvidia")
    throw new UsageError("only AMD's code objects have descriptors");
  if (!codeObjects.some(wants)) throw new UsageError(describeNoImage(codeObjects, { matches: () => true, gpu }));

  const kernel = onlyKernel([...found.keys()], name, gpu);
  const { symbol, image, waveSize } = kernel;
  const own = found.get(kernel);
  if (!own)
    throw new UsageError(
      `${symbol} has no descriptor: code object v${image.version ?? ""} predates them, or its symbols were stripped`,
    );
  const subtarget = await requireProcessor(processorOf(image.target), { waveSize, cuMode: null });
  if (options.json)
    await writeJson({ name: nameOf(symbol), symbol, target: image.target, ...descriptorJson(own, subtarget) });
  else
    await writeLines([
      paragraph(`${styled("bold", printable(nameOf(symbol)))} for ${printable(image.target)}`),
      "",
      ...descriptorLines(own, subtarget),
    ]);
  return status;
}
