import { basename, resolve } from "node:path";
import { checkedModules } from "../analysis/check/evidence.js";
import { generationsFor } from "../analysis/check/generations.js";
import { judge } from "../analysis/check/verdict.js";
import { rateKernels } from "../analysis/kernel-occupancy.js";
import { rank } from "../analysis/ranking.js";
import { accountSizes } from "../analysis/size/account.js";
import { type ExitCode, UsageError } from "../errors.js";
import { reportProblems } from "../output/problems.js";
import { replaceFile } from "../output/replace-file.js";
import { type Findings, reportData } from "../output/report-data.js";
import { reportHtml } from "../output/report-html.js";
import { writeLines } from "../output/terminal.js";
import type { Program } from "../read/program.js";
import { counted, printable } from "../text.js";
import type { ReportOptions } from "../usage/report.js";
import { prepareComparison } from "./diff.js";
import { imagesOf } from "./read.js";
import { readSized } from "./size.js";

/** The page is for passing on, so it names no folder of the machine that wrote it. */
function labelOf(path: string): string {
  return path === "-" ? "standard input" : basename(resolve(path));
}

function judgeGenerations(program: Program): Findings["generations"] {
  const modules = checkedModules(program.modules, undefined);
  return generationsFor(imagesOf(program)).map(({ gpu, products }) => ({
    products,
    result: judge(modules, gpu, {}, program.problems.length > 0),
  }));
}

export async function report(paths: readonly string[], { output, baseline, jobs }: ReportOptions): Promise<ExitCode> {
  const old =
    baseline === undefined
      ? undefined
      : { label: labelOf(baseline), compareWith: await prepareComparison(baseline, { jobs }) };
  const list = await readSized(paths, { jobs }, false);
  const { program } = list;
  if (program.modules.length === 0) {
    if (program.problems.length > 0) return reportProblems(program.problems);
    throw new UsageError("no GPU code was found");
  }
  const compared = old && { label: old.label, ...old.compareWith(list) };
  const problems = compared?.problems ?? program.problems;
  const data = reportData({
    title: paths.map(labelOf).join(", "),
    kernels: rank(rateKernels(list.kernels, {}), "worst").map(({ kernel }) => kernel),
    generations: program.hasDescription ? [] : judgeGenerations(program),
    sizes: program.hasDescription ? undefined : accountSizes(program),
    baseline: compared,
    problems,
  });
  replaceFile(output, reportHtml(data), baseline === undefined ? paths : [...paths, baseline]);
  await writeLines([`Wrote ${printable(output)}, with ${counted(list.kernels.length, "kernel")}.`]);
  return reportProblems(problems);
}
