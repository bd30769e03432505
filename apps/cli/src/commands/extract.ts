import { matchesFilters, matchesTargets } from "../analysis/select.js";
import { type ExitCode, UsageError } from "../errors.js";
import { imageJson } from "../output/contents.js";
import { ImageFolder } from "../output/image-files.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { withProgress } from "../output/progress.js";
import { hiddenRows, rowLimit, writeLines } from "../output/terminal.js";
import { counted, printable } from "../text.js";
import { kernelsOf } from "../read/adapters.js";
import { visitImages } from "../read/contents.js";
import { describeFailure } from "../read/failure.js";
import type { OpenImage } from "../read/payload.js";
import type { Image, Problem } from "../records.js";
import type { ExtractOptions } from "../usage/extract.js";
import { describeNoImage } from "./read.js";

export async function extract(paths: readonly string[], options: ExtractOptions): Promise<ExitCode> {
  const hasTarget = matchesTargets(options.target);
  const passesFilter = matchesFilters(options.filter);
  const wants = (image: Image): boolean =>
    hasTarget(image) &&
    (options.kind?.includes(image.kind) ?? true) &&
    (options.module?.includes(image.module) ?? true);

  const folder = new ImageFolder(options.output);
  const written: { file: string; image: Image }[] = [];
  const unwritten: Problem[] = [];
  const visit = async (open: OpenImage): Promise<void> => {
    if (options.filter && !(await kernelsOf(open))?.some(passesFilter)) return;
    const file = folder.newPath(open.image, open.data);
    try {
      folder.write(file, open.image, open.data);
      written.push({ file, image: open.image });
    } catch (error) {
      unwritten.push({ path: file, message: `not written: ${describeFailure(error)}` });
    }
  };
  // With a handler, a signal waits until the file being written is whole.
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => process.kill(process.pid, signal));
  const found = await withProgress((progress) => visitImages(paths, { wants, visit, progress }));

  const problems = [...found.problems, ...unwritten];
  if (written.length === 0 && problems.length === 0) throw new UsageError(describeNoImage(found.images));
  if (options.json)
    await writeJson({ files: written.map(({ file, image }) => ({ file, ...imageJson(image) })), problems });
  else {
    const shown = written.slice(0, rowLimit(options)).map(({ file }) => printable(file));
    await writeLines([
      ...shown,
      ...hiddenRows(written.length - shown.length, "file"),
      `Wrote ${counted(written.length, "image")}.`,
    ]);
  }
  return reportProblems(problems);
}
