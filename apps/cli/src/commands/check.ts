import { compareVersions, parseVersion, TOOLKITS, type Version } from "@gpu/cuda-version";
import { buildFromList } from "../analysis/check/arch-list.js";
import { checkedModules, imagesToOpen } from "../analysis/check/evidence.js";
import { generationsFor } from "../analysis/check/generations.js";
import { type CheckedCode, judge, type Verdict } from "../analysis/check/verdict.js";
import type { Gpu } from "../analysis/gpu.js";
import type { Platform } from "../analysis/loading.js";
import { EXIT, type ExitCode, UsageError } from "../errors.js";
import { matrixLines, resultJson, resultLines } from "../output/check.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { spaced, warn, writeLines } from "../output/terminal.js";
import type { Problem, ReadImage } from "../records.js";
import type { CheckOptions } from "../usage/check.js";
import { findGpus } from "./gpus.js";
import { read } from "./read.js";

function versionOf(text: string | undefined): Version | undefined {
  return text === undefined ? undefined : parseVersion(text);
}

/** Drivers are numbered from here up, and toolkits below. */
const LEAST_DRIVER = 100;

function toolkitOf(text: string | undefined): Version | undefined {
  const version = versionOf(text);
  if (!version || version.major < LEAST_DRIVER) return version;
  throw new UsageError(`--cuda ${text ?? ""} is no CUDA version such as 12.8. A driver goes after --driver`);
}

/** Takes a driver's own number, or the CUDA version that it supports. */
function driverOf(text: string | undefined): number | undefined {
  const version = versionOf(text);
  if (!version || version.major >= LEAST_DRIVER) return version?.major;
  const toolkit = TOOLKITS.findLast((candidate) => compareVersions(candidate.version, version) <= 0);
  if (toolkit && version.major === toolkit.version.major) return toolkit.driverBranch;
  throw new UsageError(
    `--driver ${text ?? ""} is neither a driver such as 570.86 nor a known CUDA version such as 12.8`,
  );
}

async function readModules(
  paths: readonly string[],
  gpus: readonly Gpu[] | undefined,
  platform: Platform,
  options: CheckOptions,
): Promise<{ modules: CheckedCode[][]; problems: readonly Problem[] }> {
  const toolkit = toolkitOf(options.cuda);
  if ((options.archs === undefined) === (paths.length === 0)) throw new UsageError("give either files or --archs LIST");
  if (options.archs !== undefined) {
    const { modules, warnings } = buildFromList(options.archs, toolkit, (build) =>
      (gpus ?? generationsFor(build.modules.flat()).map(({ gpu }) => gpu))
        .map((gpu) => judge(build.modules, gpu, platform, false).verdict)
        .join(),
    );
    warnings.forEach(warn);
    return { modules, problems: [] };
  }
  const gpusFor = (modules: readonly (readonly ReadImage[])[]): readonly Gpu[] =>
    gpus ?? generationsFor(modules.flat().map(({ image }) => image)).map(({ gpu }) => gpu);
  const program = await read(paths, {
    open: (modules) => imagesToOpen(modules, gpusFor(modules), platform),
    want: "details",
    jobs: options.jobs,
  });
  return { modules: checkedModules(program.modules, toolkit), problems: program.problems };
}

function exitCodeOf(verdicts: readonly Verdict[], usesJit: boolean, options: CheckOptions): ExitCode {
  const isBad = (verdict: Verdict): boolean => verdict === "no" || (verdict === "partial" && !options.allowPartial);
  if (verdicts.some(isBad) || (usesJit && options.requireNative)) return EXIT.badNews;
  return verdicts.includes("uncertain") ? EXIT.couldNotTell : EXIT.ok;
}

export async function check(paths: readonly string[], options: CheckOptions): Promise<ExitCode> {
  const chosen = options.gpu && (await findGpus(options.gpu));
  const platform = { driver: driverOf(options.driver ?? chosen?.driver), rocm: versionOf(options.rocm) };
  const { modules, problems } = await readModules(paths, chosen?.gpus, platform, options);
  const generations = chosen?.gpus.map((gpu) => ({ gpu, products: undefined })) ?? generationsFor(modules.flat());
  const rows = generations.map(({ gpu, products }) => ({
    gpu,
    products: products ?? [],
    result: judge(modules, gpu, platform, problems.length > 0),
  }));
  const results = rows.map(({ result }) => result);

  if (options.json) {
    const json = rows.map(({ result, products }) => ({
      ...resultJson(result, platform),
      products: chosen ? undefined : products,
    }));
    await writeJson({ results: json, problems });
  } else if (chosen) await writeLines(spaced(results.map((result) => resultLines(result, platform, options))));
  else if (rows.length > 0) await writeLines(matrixLines(rows));

  if (rows.length === 0 && problems.length === 0) throw new UsageError("no GPU code was found");
  // The matrix is a listing: some generation is always left out.
  if (!chosen) return reportProblems(problems);
  const outcomes = results.flatMap((result) => result.modules.map(({ loading }) => loading.outcome));
  const verdicts = [...results.map(({ verdict }) => verdict), ...outcomes.filter((outcome) => outcome === "uncertain")];
  return reportProblems(problems, exitCodeOf(verdicts, outcomes.includes("jit"), options));
}
