// Results on their way between threads. Cloning an object copies each of its keys, and so takes five times as long as
// cloning a row of values.
import { type Image, type Kernel, type Problem, type ReadImage, SPILL_UNITS } from "../records.js";
import type { Job, JobResult } from "./job.js";
import { imageOf } from "./payload.js";

function toRow(kernel: Kernel): Row {
  const { symbol, registers, scalarRegisters, sharedBytes, stackBytes, spills, scalarSpills, parameterBytes } = kernel;
  const { codeBytes, maxThreads, requiredThreads, barriers, waveSize, cuMode, provisional, declared } = kernel;
  // prettier-ignore
  return [
    symbol, registers, scalarRegisters, sharedBytes, stackBytes, spills?.amount ?? 0, spills ? SPILL_UNITS.indexOf(spills.unit) : -1,
    scalarSpills, parameterBytes, codeBytes, maxThreads, requiredThreads, barriers, waveSize, cuMode, provisional, declared,
  ];
}

type Figure = number | null;
// prettier-ignore
type Row = readonly [
  string, Figure, Figure, Figure, Figure, number, number,
  Figure, Figure, Figure, Figure, Figure, Figure, Figure, boolean | null, boolean, Kernel["declared"],
];

function fromRow(row: Row, image: Image): Kernel {
  const unit = row[6] < 0 ? undefined : SPILL_UNITS[row[6]];
  return {
    image,
    symbol: row[0],
    registers: row[1],
    scalarRegisters: row[2],
    sharedBytes: row[3],
    stackBytes: row[4],
    spills: unit ? { amount: row[5], unit } : null,
    scalarSpills: row[7],
    parameterBytes: row[8],
    codeBytes: row[9],
    maxThreads: row[10],
    requiredThreads: row[11],
    barriers: row[12],
    waveSize: row[13],
    cuMode: row[14],
    provisional: row[15],
    declared: row[16],
  };
}

type WireImage = Omit<ReadImage, "image" | "kernels"> & {
  /** Left out where the job's payload tells it. */
  readonly image: Image | undefined;
  readonly rows: readonly Row[] | undefined;
};

export interface WireResult {
  readonly images: readonly WireImage[];
  readonly problems: readonly Problem[];
}

export function toWire({ images, problems }: JobResult, { payload }: Job): WireResult {
  return {
    problems,
    images: images.map(({ image, opened, kernels, variables, toolkit }) => ({
      image: payload.identity ? undefined : image,
      opened,
      rows: kernels?.map(toRow),
      variables,
      toolkit,
    })),
  };
}

export function fromWire({ images, problems }: WireResult, { payload }: Job): JobResult {
  return {
    problems,
    images: images.flatMap(({ image: sent, opened, rows, variables, toolkit }) => {
      const image = payload.identity ? imageOf(payload, payload.identity) : sent;
      return image ? { image, opened, kernels: rows?.map((row) => fromRow(row, image)), variables, toolkit } : [];
    }),
  };
}
