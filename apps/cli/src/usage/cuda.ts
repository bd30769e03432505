import type { Command } from "commander";
import { addViewOptions, examples, exitingWith, type ViewOptions } from "./options.js";

export function defineCuda(program: Command): void {
  const command = program
    .command("cuda")
    .description("what a CUDA toolkit can target, and what an NVIDIA GPU needs")
    .argument("[subject...]", "a toolkit's version, a target, a GPU or a generation (default: list the toolkits)");
  addViewOptions(command, { csv: false })
    .addHelpText("after", examples("cuda", "cuda 12.8", "cuda sm_90a", "cuda RTX 5090"))
    .action(
      exitingWith(async (words: string[], options: ViewOptions) =>
        (await import("../commands/cuda.js")).cuda(words.join(" ").trim(), options),
      ),
    );
}
