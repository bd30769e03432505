import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { SemanticVersion } from "@gpu/cuda-version";
import { PtxasError } from "../status.js";
import { run } from "./run.js";

const PROGRAM = process.platform === "win32" ? "ptxas.exe" : "ptxas";
const QUERY_TIMEOUT_MS = 30_000;
/** Where pip's packages put it, under site-packages: NVIDIA's for CUDA 13 and 12. */
const PIP_FOLDERS = ["nvidia/cu13/bin", "nvidia/cuda_nvcc/bin"];

export interface Ptxas {
  readonly path: string;
  readonly version: SemanticVersion;
  /** It has `--override-directive-values`, without which a kernel's launch bounds win over a register cap. */
  readonly canOverrideDirectives: boolean;
}

export interface FindOptions {
  /** This one and no other. */
  readonly path?: string | undefined;
  readonly env?: NodeJS.ProcessEnv;
  readonly signal?: AbortSignal | undefined;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function sitePackages(prefix: string): string[] {
  let names: string[];
  try {
    names = readdirSync(join(prefix, "lib")).filter((name) => name.startsWith("python"));
  } catch {
    return [];
  }
  const versioned = names.sort().flatMap((name) => [join(name, "site-packages"), join(name, "dist-packages")]);
  // Windows has no folder for the version.
  return [...versioned, "site-packages"].map((folder) => join(prefix, "lib", folder));
}

/** In the order of search. A relative folder would let the working directory choose the program. */
function* folders(env: NodeJS.ProcessEnv): Generator<string> {
  const absolute = (paths: (string | undefined)[]): string[] =>
    paths.filter((path): path is string => path !== undefined && isAbsolute(path));
  const onPath = absolute((env.PATH ?? env.Path ?? "").split(delimiter));
  yield* onPath;
  for (const toolkit of absolute([env.CUDA_HOME, env.CUDA_PATH])) yield join(toolkit, "bin");
  const pythons = absolute([
    env.VIRTUAL_ENV,
    env.CONDA_PREFIX,
    ...onPath.map((folder) => join(folder, "..")),
    env.HOME && join(env.HOME, ".local"),
  ]);
  for (const site of pythons.flatMap(sitePackages)) for (const folder of PIP_FOLDERS) yield join(site, folder);
}

function search(env: NodeJS.ProcessEnv): string | undefined {
  for (const folder of folders(env)) if (isProgram(join(folder, PROGRAM))) return join(folder, PROGRAM);
  return undefined;
}

/** Looks on the PATH, in `CUDA_HOME` and `CUDA_PATH`, and in pip's NVIDIA packages. */
export async function findPtxas({ path: given, env = process.env, signal }: FindOptions = {}): Promise<
  Ptxas | PtxasError
> {
  const path = given === undefined ? search(env) : resolve(given);
  if (path === undefined)
    return new PtxasError("NOT_FOUND", "ptxas is not on the PATH, in CUDA_HOME or CUDA_PATH, or among pip's packages");
  const query = { timeoutMs: QUERY_TIMEOUT_MS, signal };
  const [about, help] = await Promise.all([run(path, ["--version"], query), run(path, ["--help"], query)]);
  if (about instanceof PtxasError) return about;
  if (help instanceof PtxasError) return help;
  const version = SemanticVersion.parseFromString(/\bV(\d+\.\d+\.\d+)/.exec(about.log)?.[1] ?? "");
  if (!version || !about.log.includes("ptxas"))
    return new PtxasError("INVALID_ARGUMENT", `${path} does not answer --version as ptxas does`);
  return { path, version, canOverrideDirectives: help.log.includes("--override-directive-values") };
}
