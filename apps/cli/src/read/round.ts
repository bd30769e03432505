import type { MessagePort } from "node:worker_threads";
import type { Job } from "./job.js";
import type { WireResult } from "./wire.js";

/** Jobs that several threads work through together. */
export interface Round {
  readonly jobs: readonly Job[];
  /** Shared between the threads: the index of the first job that none has taken. */
  readonly counter: Int32Array;
  /** Where a worker sends lists of answers. */
  readonly port: MessagePort;
}

export type Answer = [index: number, result: WireResult];

export function* claimJobs({ jobs, counter }: Pick<Round, "jobs" | "counter">): Generator<[index: number, job: Job]> {
  for (;;) {
    const index = Atomics.add(counter, 0, 1);
    const job = jobs[index];
    if (!job) return;
    yield [index, job];
  }
}
