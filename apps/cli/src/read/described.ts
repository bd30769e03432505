// Inputs that only describe kernels, and hold no images.
import { groupBy, type Region } from "@gpu/binary";
import { UsageError } from "../errors.js";
import type { Kernel, Place, ReadImage } from "../records.js";
import { decoderFor } from "./decoding.js";
import { logKernels } from "./log-kernels.js";
import { readLog } from "./log.js";
import { interpreting, parseJson } from "./whole-file.js";

const CHUNK_BYTES = 1 << 20;

export interface Description {
  readonly modules: readonly ReadImage[][];
  readonly problems: readonly string[];
  readonly targets?: readonly string[];
}

/** A log of JSON lines starts with a brace too. */
const OUR_JSON = /^\s*\{\s*"(schema|dynamicSharedBytes|gpu|kernels|problems|targets)"\s*:/;
/** About 700,000 kernels. A string cannot be much longer. */
const MAX_BASELINE_BYTES = 500 * 2 ** 20;

async function readSaved(file: Region, place: Place): Promise<Description> {
  if (file.size > MAX_BASELINE_BYTES)
    throw new UsageError(`${place.path}: a baseline may have up to 500 MiB. Save one for each --target`);
  const { readBaseline } = await import("./baseline.js");
  return readBaseline(
    await interpreting(place.path, () => parseJson(file.fields(0, file.size, "baseline").bytes)),
    place,
  );
}

function* chunksOf(file: Region): Generator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  for (let at = 0; at < file.size; at += CHUNK_BYTES)
    yield file.slice(at, Math.min(CHUNK_BYTES, file.size - at), "log").copyTo(buffer);
}

function asModule(kernels: readonly Kernel[]): ReadImage[] {
  const byImage = groupBy(kernels, ({ image }) => image);
  return Array.from(byImage, ([image, own]) => ({ image, opened: true, kernels: own }));
}

/** What a build log or a baseline says of its kernels. Undefined for a file that is neither. */
export async function readDescription(file: Region, place: Place): Promise<Description | undefined> {
  const head = file.peek(0, 256);
  if (OUR_JSON.test(decoderFor(head).write(head))) return readSaved(file, place);
  const log = await readLog(chunksOf(file));
  const kernels = logKernels(log, place);
  const interleaved = log.nvidia.interleaved + log.amd.interleaved;
  const failed = [...log.nvidia.diagnostics, ...log.amd.diagnostics].some(
    ({ severity }) => severity === "error" || severity === "fatal",
  );
  if (kernels.length === 0 && interleaved === 0 && !failed) return undefined;
  const problems = [
    failed && "the build failed, so kernels may be missing. gpu explain says why",
    interleaved > 0 &&
      `parallel jobs wrote at once, so the figures of ${interleaved} records cannot be tied to a kernel. Build with one job, or read the binary`,
  ];
  return {
    modules: kernels.length > 0 ? [asModule(kernels)] : [],
    problems: problems.filter((problem) => problem !== false),
  };
}
