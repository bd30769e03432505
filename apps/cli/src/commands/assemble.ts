import { basename } from "node:path";
import { PtxasError } from "@gpu/ptx-helpers";
import { findPtxas, type Ptxas } from "@gpu/ptx-helpers/node";
import { findingsOf } from "../analysis/advice/findings.js";
import { rateKernels } from "../analysis/kernel-occupancy.js";
import { rank } from "../analysis/ranking.js";
import { matchesFilters } from "../analysis/select.js";
import { tally } from "../analysis/tally.js";
import { EXIT, type ExitCode, UsageError } from "../errors.js";
import { findingLines } from "../output/explain.js";
import { lazily, writeJson } from "../output/json.js";
import { kernelJson } from "../output/kernel-data.js";
import { kernelLines } from "../output/kernel-table.js";
import { withProgress } from "../output/progress.js";
import { replaceFile } from "../output/replace-file.js";
import { sweepJson, sweepLines } from "../output/sweep.js";
import { spaced, warn, writeLines } from "../output/terminal.js";
import { counted } from "../text.js";
import { Assembler } from "../read/assembler.js";
import { mayBePtx } from "../read/identify.js";
import { placeOf } from "../read/place.js";
import { readWholeFile } from "../read/whole-file.js";
import type { AssembleOptions } from "../usage/assemble.js";
import { findGpu } from "./gpus.js";
import { interruptible } from "./interruption.js";
import { sweep } from "./sweep.js";

const HOW_TO_GET_PTXAS = `Get one without a whole toolkit:
  pip install nvidia-cuda-nvcc                      (CUDA 13; nvidia-cuda-nvcc-cu12 for CUDA 12)
  conda install -c conda-forge cuda-nvcc-tools
or name one with --ptxas.`;

async function readSource(path: string): Promise<Uint8Array> {
  const ptx = await readWholeFile(path, (bytes) => bytes);
  if (ptx.length > 0 && mayBePtx(ptx)) return ptx;
  throw new UsageError(
    `${path}: is not PTX, which starts with .version. To get the PTX out of a binary, use gpu extract --kind ptx`,
  );
}

async function requirePtxas(path: string | undefined): Promise<Ptxas> {
  const ptxas = await findPtxas({ path });
  if (ptxas instanceof PtxasError)
    throw new UsageError(path === undefined ? `${ptxas.message}. ${HOW_TO_GET_PTXAS}` : ptxas.message);
  return ptxas;
}

async function assembleWith(
  assembler: Assembler,
  ptxas: Ptxas,
  path: string,
  options: AssembleOptions,
): Promise<ExitCode> {
  const passesFilter = matchesFilters(options.filter);
  const result = await assembler.run({ maxRegisters: options.maxRegisters });
  const failed = result instanceof PtxasError;
  // Without a word from ptxas, it is the run that failed and not the PTX.
  if (failed && result.diagnostics.length === 0) throw new UsageError(result.message);
  const findings = findingsOf(result.diagnostics);
  const kernels = failed ? [] : result.kernels.filter(passesFilter);
  if (!failed && options.filter && kernels.length === 0) throw new UsageError("no kernel matches --filter");
  const ranked = rank(rateKernels(kernels, options), "worst");
  const sweeps =
    options.sweep && !failed
      ? await withProgress((progress) =>
          sweep(
            assembler,
            ranked.map(({ kernel }) => kernel),
            options,
            progress,
          ),
        )
      : undefined;

  const total = tally(ranked);
  const refused = options.failOnSpill === true && total.spilling + total.unknownSpills > 0;
  const output = failed || refused ? undefined : options.output;
  if (output !== undefined && !failed) replaceFile(output, result.cubin, [path]);
  if (options.json) {
    const about = { ptxas: String(ptxas.version), target: failed ? null : result.target, output: output ?? null };
    await writeJson({ ...about, findings, kernels: lazily(ranked, kernelJson), sweeps: sweeps?.map(sweepJson) });
  } else {
    const listing = sweeps ? sweepLines(sweeps, options) : kernelLines(total, ranked, { ...options, gpu: undefined });
    const parts = [
      findingLines(findings, { ...options, withoutLog: true }),
      kernels.length > 0 ? listing : failed ? [] : ["The PTX holds no kernel."],
    ];
    await writeLines(spaced(parts));
  }
  const overCap = kernels.filter(({ registers }) => (registers ?? 0) > (options.maxRegisters ?? Infinity));
  if (overCap.length > 0)
    warn(
      `ptxas ${String(ptxas.version)} gave ${counted(overCap.length, "kernel")} more than ${String(options.maxRegisters)} registers`,
    );
  if (refused)
    warn(
      `--fail-on-spill: ${counted(total.spilling, "kernel spills", "kernels spill")}${options.output === undefined ? "" : ", so nothing was written"}`,
    );
  return failed || refused ? EXIT.badNews : EXIT.ok;
}

export async function assemble(path: string, options: AssembleOptions): Promise<ExitCode> {
  const gpu = await findGpu(options.gpu);
  if (gpu?.vendor !== "nvidia") throw new UsageError(`PTX is for NVIDIA's GPUs, and ${options.gpu} is AMD's`);
  const [ptx, ptxas] = [await readSource(path), await requirePtxas(options.ptxas)];
  const settings = {
    ptxas,
    warn,
    fileName: basename(path),
    flags: options.ptxasFlag,
    timeoutMs: options.timeout * 1000,
    jobs: options.jobs,
  };
  return interruptible((signal) =>
    assembleWith(new Assembler(ptx, placeOf(path), gpu.target, { ...settings, signal }), ptxas, path, options),
  );
}
