import { getSubtarget, PROCESSORS } from "@gpu/amdgpu-baseinfo";
import { blockUnitOf } from "../../analysis/amd/subtarget.js";
import { describeAmdTarget } from "../../analysis/amd/target.js";
import { EXIT, type ExitCode, UsageError } from "../../errors.js";
import { processorLines, targetLines } from "../../output/amd/target.js";
import { writeJson } from "../../output/json.js";
import { writeLines } from "../../output/terminal.js";
import type { TargetOptions } from "../../usage/amd.js";
import { requireProcessor } from "./processor.js";

export async function target(name: string | undefined, options: TargetOptions): Promise<ExitCode> {
  if (name === undefined) {
    const targets = PROCESSORS.map((processor) => describeAmdTarget(getSubtarget(processor.name)));
    await (options.json ? writeJson({ targets }) : writeLines(processorLines(targets)));
    return EXIT.ok;
  }
  const subtarget = await requireProcessor(name, {
    waveSize: options.waveSize ?? null,
    cuMode: options.cuMode ?? null,
  });
  const facts = describeAmdTarget(subtarget);
  const { waveSize } = facts.limits;
  if ((options.waveSize ?? waveSize) !== waveSize)
    throw new UsageError(`${facts.processor} has only waves of ${waveSize}`);
  await (options.json ? writeJson({ ...facts }) : writeLines(targetLines(facts, blockUnitOf(subtarget))));
  return EXIT.ok;
}
