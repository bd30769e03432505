import { parentPort, workerData } from "node:worker_threads";
import { TARGETS } from "./targets.js";
import { judge, makeInput } from "./trial.js";

export interface Job {
  readonly targetName: string;
  readonly seed: number;
  readonly count: number;
  /** Shared with the watchdog: the index of the input that is being read, and how many were refused. */
  readonly progress: Record<"index" | "refused", Int32Array>;
}

export interface Finding {
  readonly index: number;
  readonly cause: string;
}

const { targetName, seed, count, progress } = workerData as Job;
const target = TARGETS.find(({ name }) => name === targetName);
if (!target) throw new Error(`No target is named ${targetName}`);
for (let index; (index = Atomics.add(progress.index, 0, 1) + 1) < count;) {
  const outcome = await judge(target, makeInput(target, seed, index));
  if (outcome.kind === "refused") Atomics.add(progress.refused, 0, 1);
  if (outcome.kind === "finding") parentPort?.postMessage({ index, cause: outcome.cause } satisfies Finding);
}
