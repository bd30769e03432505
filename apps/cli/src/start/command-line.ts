// Only the commands' definitions load at the start. Each command loads its own code when it runs.
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { EXIT, UsageError } from "../errors.js";
import { defineAmd } from "../usage/amd.js";
import { defineAssemble } from "../usage/assemble.js";
import { defineCheck } from "../usage/check.js";
import { defineCuda } from "../usage/cuda.js";
import { defineDiff } from "../usage/diff.js";
import { defineExplain } from "../usage/explain.js";
import { defineExtract } from "../usage/extract.js";
import { defineInspect } from "../usage/inspect.js";
import { defineKernels } from "../usage/kernels.js";
import { defineOccupancy } from "../usage/occupancy.js";
import { defineReport } from "../usage/report.js";
import { defineSize } from "../usage/size.js";
import { defineStub } from "../usage/stub.js";
import { examples } from "../usage/options.js";

const COMMANDS = new Map([
  ["inspect", defineInspect],
  ["kernels", defineKernels],
  ["occupancy", defineOccupancy],
  ["check", defineCheck],
  ["diff", defineDiff],
  ["size", defineSize],
  ["explain", defineExplain],
  ["report", defineReport],
  ["assemble", defineAssemble],
  ["stub", defineStub],
  ["extract", defineExtract],
  ["cuda", defineCuda],
  ["amd", defineAmd],
]);

const program = new Command("gpu")
  .description(
    "What is in a GPU build, whether it will run, and what slows its kernels. For NVIDIA and AMD, with no GPU and no toolkit.",
  )
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    // Through the console, which ignores a closed pipe.
    writeOut: (text) => console.log(text.trimEnd()),
    writeErr: (text) => console.error(text.trimEnd()),
    outputError: (message, write) => write(message.replace(/^error:/, "gpu:")),
  })
  .addHelpText("after", examples("inspect libfoo.so", "kernels libfoo.so", "kernels --help"));
// Defining all commands is for help and for a mistyped one.
const named = COMMANDS.get(process.argv[2] ?? "");
for (const define of named ? [named] : COMMANDS.values()) define(program);

program.parseAsync().catch(async (error: unknown) => {
  // Node's own code for a crash is 1, which would read as a verdict.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.couldNotTell;
  if (error instanceof UsageError) (await import("../output/terminal.js")).warn(error.message);
  else if (!(error instanceof CommanderError)) console.error("gpu: internal error. Please report it.\n", error);
});
