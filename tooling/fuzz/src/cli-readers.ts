// What the command reads on top of the packages.
import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findingsOf } from "@gpu/cli/src/analysis/advice/findings.js";
import { rateKernels } from "@gpu/cli/src/analysis/kernel-occupancy.js";
import { tritonLaunch } from "@gpu/cli/src/analysis/stub/triton.js";
import { UsageError } from "@gpu/cli/src/errors.js";
import { readBaseline } from "@gpu/cli/src/read/baseline.js";
import { readDiffConfig } from "@gpu/cli/src/read/config.js";
import { diagnosticsOf } from "@gpu/cli/src/read/log-input.js";
import { logKernels } from "@gpu/cli/src/read/log-kernels.js";
import { readLog } from "@gpu/cli/src/read/log.js";
import { placeOf } from "@gpu/cli/src/read/place.js";
import { readProgram } from "@gpu/cli/src/read/program.js";
import { parseJson } from "@gpu/cli/src/read/whole-file.js";

async function asFile<T>(bytes: Uint8Array, read: (path: string) => Promise<T>): Promise<T> {
  const path = join(tmpdir(), `gpu-fuzz-${randomUUID()}`);
  writeFileSync(path, bytes);
  try {
    return await read(path);
  } finally {
    rmSync(path);
  }
}

/** From a path to the occupancy of every kernel in every image. The walk reports damage, and must throw nothing. */
export async function walkToKernels(bytes: Uint8Array): Promise<unknown> {
  const { modules, problems } = await asFile(bytes, (path) =>
    readProgram([path], {
      open: (found) => found.flat().map(({ image }) => image),
      want: "details",
      jobs: 1,
      progress: () => undefined,
    }),
  );
  const rated = rateKernels(
    modules.flat().flatMap(({ kernels }) => kernels ?? []),
    {},
  );
  if (problems[0]) throw new UsageError(problems[0].message);
  return rated;
}

export async function explainLog(bytes: Uint8Array): Promise<unknown> {
  const log = await readLog([bytes]);
  return [findingsOf(diagnosticsOf(log)), rateKernels(logKernels(log, placeOf("build.log")), {})];
}

export function readBaselineFile(bytes: Uint8Array): unknown {
  return readBaseline(parseJson(bytes), placeOf("baseline.json"));
}

export function readConfigFile(bytes: Uint8Array): Promise<unknown> {
  return asFile(bytes, readDiffConfig);
}

export function readTritonFile(bytes: Uint8Array): unknown {
  return tritonLaunch("kernel.json", parseJson(bytes));
}
