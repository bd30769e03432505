import { templateOf } from "../analysis/names.js";
import { accountSizes } from "../analysis/size/account.js";
import { findDrops, findDuplicates } from "../analysis/size/savings.js";
import { sizeRows } from "../analysis/size/views.js";
import type { ExitCode } from "../errors.js";
import { writeCsv } from "../output/csv.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { sizeCsv, sizeJson, sizeLines } from "../output/size.js";
import { writeLines } from "../output/terminal.js";
import type { ReadingOptions } from "../usage/options.js";
import type { SizeOptions } from "../usage/size.js";
import { type KernelList, readKernels } from "./read.js";

/** The kernels with the sizes of their code, and the files with their other parts. */
export function readSized(
  paths: readonly string[],
  { jobs }: ReadingOptions,
  imagesOnly: boolean,
): Promise<KernelList> {
  return readKernels(
    paths,
    { matches: () => true },
    { jobs, imagesOnly, want: "details", prepare: ({ symbol }) => templateOf(symbol) },
  );
}

export async function size(paths: readonly string[], options: SizeOptions): Promise<ExitCode> {
  const { program } = await readSized(paths, options, true);
  const { modules, problems } = program;
  const sizes = accountSizes(program);
  const report = { sizes, duplicates: findDuplicates(sizes), drops: findDrops(modules, sizes) };
  const view = options.by ?? "target";
  if (options.json) await writeJson({ ...sizeJson(report), problems });
  else if (options.csv) await writeCsv(sizeRows(sizes, view), sizeCsv(view));
  else if (modules.length > 0 || problems.length === 0) await writeLines(sizeLines(report, options.by, options));
  return reportProblems(problems);
}
