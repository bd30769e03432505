import { chmodSync, realpathSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../errors.js";
import { deferSignals } from "../interruption.js";
import { describeFailure } from "../read/failure.js";

interface OutputFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

interface Replacement extends OutputFile {
  readonly earlier: Stats | undefined;
}

function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${describeFailure(error)}`);
  }
}

function earlierFile(path: string, inputs: readonly string[]): Stats | undefined {
  const earlier = statSync(path, { throwIfNoEntry: false });
  const isInput = (input: string): boolean => {
    const stats = statSync(input, { throwIfNoEntry: false });
    return stats !== undefined && stats.ino === earlier?.ino && stats.dev === earlier.dev;
  };
  if (inputs.some(isInput)) throw new UsageError(`cannot write ${path}: it is also an input`);
  if (earlier?.isDirectory()) throw new UsageError(`cannot write ${path}: it is a folder`);
  return earlier;
}

/** Writes each file beside its place, and renames them once all are whole. */
function swapIn(files: readonly Replacement[]): void {
  const drafts = files.map((file) => {
    const place = file.earlier ? realpathSync(file.path) : file.path;
    return {
      ...file,
      place,
      draft: join(dirname(place), `.gpu-${process.pid}-${Math.random().toString(36).slice(2)}`),
    };
  });
  deferSignals();
  try {
    for (const { path, content, earlier, draft } of drafts) {
      writing(path, () => {
        writeFileSync(draft, content, { flag: "wx", flush: true });
        // A file system without modes refuses the call, and gives every file the same.
        if (earlier && statSync(draft).mode !== earlier.mode) chmodSync(draft, earlier.mode);
      });
    }
    for (const { path, draft, place } of drafts) writing(path, () => renameSync(draft, place));
  } finally {
    for (const { path, draft } of drafts) writing(path, () => rmSync(draft, { force: true }));
  }
}

/** Writes the results that the user named. If one fails, the earlier files of all these names stay as they were. */
export function replaceFiles(files: readonly OutputFile[], inputs: readonly string[]): void {
  const all = files.map((file) => ({ ...file, earlier: writing(file.path, () => earlierFile(file.path, inputs)) }));
  // Renaming over a device or a pipe would replace it.
  const isStream = ({ earlier }: Replacement): boolean => earlier?.isFile() === false;
  for (const { path, content } of all.filter(isStream)) writing(path, () => writeFileSync(path, content));
  swapIn(all.filter((file) => !isStream(file)));
}
