import type { Region } from "@gpu/binary";
import type { Image, InputSizes, Kernel, Place, Problem, ReadImage } from "../records.js";
import type { Module } from "./batch.js";
import type { JobResult, Want } from "./job.js";
import { imageOf, type Payload } from "./payload.js";
import { Pool } from "./pool.js";
import { Walk, type WalkListener } from "./walk.js";

export interface ReadOptions {
  /**
   * The images whose kernels are wanted. It is asked again with what was learnt, until it names nothing new.
   * Without it, images are only listed.
   */
  readonly open?: (modules: readonly (readonly ReadImage[])[]) => Iterable<Image>;
  /** What opening an image is for. By default, its kernels. */
  readonly want?: Want;
  /** Most images will be opened. */
  readonly listsKernels?: boolean;
  /** Refuse a build log or a baseline, which describes kernels but holds no images. */
  readonly imagesOnly?: boolean;
  /** Work on each kernel that is better done now, while other threads still read, than at the end. */
  readonly prepare?: (kernel: Kernel) => unknown;
  /** The most threads to use. */
  readonly jobs?: number | undefined;
  readonly progress: WalkListener["progress"];
}

/** Everything that was read from the inputs of one command. */
export interface Program {
  /** A compressed bundle is opened whole, so images that were not asked for may have kernels too. */
  readonly modules: readonly (readonly ReadImage[])[];
  readonly problems: readonly Problem[];
  readonly notes: readonly Problem[];
  readonly sizes: InputSizes;
  /** What a baseline says that its build had code for, which can be more than it lists kernels for. */
  readonly savedTargets: readonly string[];
  /** A build log or a baseline is among the inputs, so not every image has bytes. */
  readonly hasDescription: boolean;
}

/** A payload, and what is known of it so far. */
interface Slot {
  readonly payload: Payload;
  images: readonly ReadImage[];
}

function slotFor(payload: Payload): Slot {
  return { payload, images: payload.identity ? [{ image: imageOf(payload, payload.identity), opened: false }] : [] };
}

async function readBatch(
  batch: readonly Module[],
  options: ReadOptions,
  pool: Pool,
  problems: Problem[],
): Promise<ReadImage[][]> {
  const { open, prepare } = options;
  const slots = batch.map((module) => module.map(slotFor));
  const onResult = ({ images }: JobResult, done: number, total: number): void => {
    if (prepare) for (const { kernels } of images) kernels?.forEach(prepare);
    options.progress("Reading", done, total);
  };
  const fill = async (chosen: readonly Slot[]): Promise<void> => {
    const results = await pool.run(
      chosen.map(({ payload }) => ({ payload, want: open && (options.want ?? "kernels") })),
      onResult,
    );
    chosen.forEach((slot, index) => {
      slot.images = results[index]?.images ?? [];
      problems.push(...(results[index]?.problems ?? []));
    });
  };

  const allSlots = slots.flat();
  await fill(allSlots.filter(({ payload }) => !payload.identity));
  for (;;) {
    const known = slots.map((module) => module.flatMap(({ images }) => images));
    const wanted = new Set(open?.(known));
    const chosen = allSlots.filter(({ images }) => images.some(({ image, opened }) => !opened && wanted.has(image)));
    if (chosen.length === 0) return known;
    await fill(chosen);
  }
}

/** Reads files and folders as one program. */
export async function readProgram(paths: readonly string[], options: ReadOptions): Promise<Program> {
  const modules: ReadImage[][] = [];
  const problems: Problem[] = [];
  const notes: Problem[] = [];
  const savedTargets: string[] = [];
  let hasDescription = false;
  const pool = new Pool(options.jobs);
  const takeDescription = async (file: Region, place: Place): Promise<boolean> => {
    const description = await (await import("./described.js")).readDescription(file, place);
    for (const module of description?.modules ?? []) modules.push(module);
    for (const message of description?.problems ?? []) problems.push({ path: place.path, message });
    savedTargets.push(...(description?.targets ?? []));
    hasDescription ||= description !== undefined;
    return description !== undefined;
  };
  const walk = new Walk({
    batch: async (batch) => {
      for (const module of await readBatch(batch, options, pool, problems)) if (module.length > 0) modules.push(module);
    },
    // Threads take as long to start as a large file takes to list.
    file: (bytes) => options.listsKernels && pool.expect(bytes),
    other: options.listsKernels && !options.imagesOnly ? takeDescription : undefined,
    problem: (problem) => problems.push(problem),
    note: (note) => notes.push(note),
    progress: options.progress,
  });
  try {
    await walk.run(paths);
  } finally {
    pool.close();
  }
  return { modules, problems, notes, sizes: walk.ledger, savedTargets, hasDescription };
}
