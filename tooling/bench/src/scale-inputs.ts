// Inputs of any size, made of copies.
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixturePath } from "@gpu/fixtures";
import { GPU, installDebianPackages, library, run, scratchFolder } from "@gpu/toolchain";

export interface ScaledInput {
  readonly name: string;
  /** About as many copies as the largest inputs that people bring. */
  readonly usualCopies: number;
  /** The arguments of `gpu`, for an input that it writes to a scratch folder. */
  prepare(copies: number): string[];
}

function numbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The sample's text, with other names for the kernels of each copy. */
function repeated(text: string, copies: number): string {
  const renamed = (copy: number): string =>
    text
      .replace(/\d(image|linalg|attention)/g, (_, name: string) => `${`${name}${copy}`.length}${name}${copy}`)
      .replaceAll("saxpy", `saxpy${copy}`);
  return numbers(copies).map(renamed).join("");
}

function saved(text: string): string {
  const path = join(scratchFolder(), "input");
  writeFileSync(path, text);
  return path;
}

function logOf(copies: number): string {
  return saved(repeated(readFileSync(fixturePath("sample.ptxas.log"), "utf8"), copies));
}

function ptxOf(copies: number): string {
  const sample = readFileSync(fixturePath("sample.ptx"), "utf8");
  const start = sample.indexOf(".visible .entry");
  return saved(sample.slice(0, start) + repeated(sample.slice(start), copies));
}

function folderOf(path: string, copies: number, copy: (from: string, to: string) => void): string {
  const folder = scratchFolder();
  for (const index of numbers(copies)) copy(path, join(folder, String(index)));
  return folder;
}

function cubins(copies: number): string {
  return folderOf(fixturePath("sample-sm_90a.cubin"), copies, copyFileSync);
}

/** Links are followed. Level 0 stores. */
function zipped(folder: string, level: number): string {
  installDebianPackages("zip");
  const path = join(scratchFolder(), "input.whl");
  run("zip", ["-qr", `-${level}`, path, "."], { cwd: folder });
  return path;
}

export const SCALED_INPUTS: readonly ScaledInput[] = [
  { name: "A log of 24,000 kernels, 8 MB", usualCopies: 2000, prepare: (copies) => ["kernels", logOf(copies)] },
  { name: "PTX of 1,500 kernels, 8 MB", usualCopies: 250, prepare: (copies) => ["kernels", ptxOf(copies)] },
  {
    name: "A baseline of 24,000 kernels, against itself",
    usualCopies: 2000,
    prepare(copies) {
      const path = saved(run(process.execPath, [GPU, "kernels", "--json", logOf(copies)]));
      return ["diff", path, path];
    },
  },
  { name: "A folder of 3,000 cubins", usualCopies: 3000, prepare: (copies) => ["kernels", cubins(copies)] },
  {
    name: "The same, deflated in a zip",
    usualCopies: 3000,
    prepare: (copies) => ["kernels", zipped(cubins(copies), 6)],
  },
  {
    name: "A wheel that stores cusparse-12.5, 485 MB",
    usualCopies: 1,
    prepare: (copies) => ["kernels", zipped(folderOf(library("cusparse-12.5"), copies, symlinkSync), 0)],
  },
];
