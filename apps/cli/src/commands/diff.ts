import { compareBuilds, type Comparison } from "../analysis/diff/compare.js";
import { DEFAULT_THRESHOLDS } from "../analysis/diff/policy.js";
import { matchesFilters, matchesTargets } from "../analysis/select.js";
import { stableNameOf } from "../analysis/stable-name.js";
import { EXIT, type ExitCode, UsageError } from "../errors.js";
import { comparisonMarkdown } from "../output/diff-markdown.js";
import { comparisonLines } from "../output/diff.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { writeLines } from "../output/terminal.js";
import { readDiffConfig } from "../read/config.js";
import { type Problem, UNKNOWN_TARGET } from "../records.js";
import { listed } from "../text.js";
import type { DiffOptions } from "../usage/diff.js";
import { type KernelList, readKernels } from "./read.js";

function readSide(path: string, options: DiffOptions): Promise<KernelList> {
  return readKernels(
    [path],
    { matches: matchesTargets(options.target) },
    { jobs: options.jobs, prepare: ({ symbol }) => stableNameOf(symbol) },
  );
}

/** The gate must not pass by reading nothing. */
function refusal(cause: string, problems: readonly Problem[]): UsageError {
  reportProblems(problems);
  return new UsageError(`nothing can be compared: ${cause}`);
}

function whyNothingIsCompared(
  { matched, incomparable, regressions }: Comparison,
  old: KernelList,
  now: KernelList,
): string | undefined {
  if (matched === 0 && old.targets.includes(UNKNOWN_TARGET) !== now.targets.includes(UNKNOWN_TARGET))
    return "one input does not say which target each kernel is for. Compare two logs, or two binaries";
  if (matched === 0) {
    const shared = old.targets.filter((target) => now.targets.includes(target));
    return shared.length > 0
      ? `no kernel is in both inputs, although both have code for ${listed(shared)}. Are they builds of the same source?`
      : `no kernel is in both inputs for the same target. The old has ${listed(old.targets)}, and the new ${listed(now.targets)}`;
  }
  const hasFigures = [incomparable.spills, incomparable.occupancy, incomparable.stack].some((count) => count < matched);
  return hasFigures || regressions.length > 0
    ? undefined
    : "no kernel has figures on both sides. PTX and IR have none, and relocatable code compares only with its like";
}

type CompareWith = (now: KernelList) => { comparison: Comparison; problems: Problem[] };

/** Reads the settings and then the old build, so that a fault in either shows before the new build is read. */
export async function prepareComparison(oldPath: string, options: DiffOptions): Promise<CompareWith> {
  const config = await readDiffConfig(options.config);
  const ignore = [...(config.ignore ?? []), ...(options.ignore ?? [])];
  const isIgnored = ignore.length > 0 ? matchesFilters(ignore) : () => false;
  const policy = { ...DEFAULT_THRESHOLDS, ...config, ...options };
  const old = await readSide(oldPath, options);
  const scope = options.target ? ` for ${listed(options.target, "or")}` : "";
  if (old.kernels.length === 0) throw refusal(`the old input has no kernels${scope}`, old.program.problems);
  return (now) => {
    const problems = [...old.program.problems, ...now.program.problems];
    if (now.kernels.length === 0) throw refusal(`the new input has no kernels${scope}`, problems);
    const comparison = compareBuilds(old, now, policy, isIgnored);
    const cause = whyNothingIsCompared(comparison, old, now);
    if (cause !== undefined) throw refusal(cause, problems);
    return { comparison, problems };
  };
}

export async function diff(oldPath: string, newPath: string, options: DiffOptions): Promise<ExitCode> {
  const compareWith = await prepareComparison(oldPath, options);
  const { comparison, problems } = compareWith(await readSide(newPath, options));
  if (options.json) await writeJson({ ...comparison, problems });
  else
    await writeLines(
      options.markdown ? comparisonMarkdown(comparison, problems) : comparisonLines(comparison, options),
    );
  return reportProblems(problems, comparison.regressions.length > 0 ? EXIT.badNews : EXIT.ok);
}
