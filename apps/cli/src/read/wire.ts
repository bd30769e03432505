// Results on their way between threads. Cloning an object copies each of its keys, and so takes five times as long as
// cloning a row of values.
import { type Image, type Kernel, type Problem, type ReadImage, SPILL_UNITS } from "../records.js";
import type { Job, JobResult } from "./job.js";
import { imageOf } from "./payload.js";
import { interned } from "./interned.js";

type Figure = number | null;
// prettier-ignore
type Row = readonly [
  number, Figure, Figure, Figure, Figure, number, number,
  Figure, Figure, Figure, Figure, Figure, Figure, Figure, boolean | null, boolean, Kernel["declared"],
];

function toRow(kernel: Kernel, symbol: number): Row {
  const { registers, scalarRegisters, sharedBytes, stackBytes, spills, scalarSpills, parameterBytes } = kernel;
  const { codeBytes, maxThreads, requiredThreads, barriers, waveSize, cuMode, provisional, declared } = kernel;
  // prettier-ignore
  return [
    symbol, registers, scalarRegisters, sharedBytes, stackBytes, spills?.amount ?? 0, spills ? SPILL_UNITS.indexOf(spills.unit) : -1,
    scalarSpills, parameterBytes, codeBytes, maxThreads, requiredThreads, barriers, waveSize, cuMode, provisional, declared,
  ];
}

function fromRow(row: Row, image: Image, symbols: readonly string[]): Kernel {
  const unit = row[6] < 0 ? undefined : SPILL_UNITS[row[6]];
  return {
    image,
    symbol: symbols[row[0]] ?? "",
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
  /** Those that this sender has not sent before. A row has the number of its symbol among all that were. */
  readonly newSymbols: readonly string[];
  readonly images: readonly WireImage[];
  readonly problems: readonly Problem[];
}

/** One sender's end. Its results must all reach one `receiver`, in order. */
export function sender(): (result: JobResult, job: Job) => WireResult {
  const numbers = new Map<string, number>();
  return ({ images, problems }, { payload }) => {
    const newSymbols: string[] = [];
    const numberOf = (symbol: string): number => {
      const known = numbers.get(symbol);
      if (known !== undefined) return known;
      newSymbols.push(symbol);
      return numbers.set(symbol, numbers.size).size - 1;
    };
    const sent = images.map(({ image, opened, kernels, variables, toolkit }) => ({
      image: payload.identity ? undefined : image,
      opened,
      rows: kernels?.map((kernel) => toRow(kernel, numberOf(kernel.symbol))),
      variables,
      toolkit,
    }));
    return { newSymbols, images: sent, problems };
  };
}

export function receiver(): (result: WireResult, job: Job) => JobResult {
  const symbols: string[] = [];
  return ({ newSymbols, images, problems }, { payload }) => {
    for (const symbol of newSymbols) symbols.push(interned(symbol));
    const received = images.flatMap(({ image: sent, opened, rows, variables, toolkit }) => {
      const image = payload.identity ? imageOf(payload, payload.identity) : sent;
      return image
        ? { image, opened, kernels: rows?.map((row) => fromRow(row, image, symbols)), variables, toolkit }
        : [];
    });
    return { images: received, problems };
  };
}
