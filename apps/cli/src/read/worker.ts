import { parentPort } from "node:worker_threads";
import { runJob } from "./job.js";
import { type Answer, claimJobs, type Round } from "./round.js";
import { sender } from "./wire.js";

/** A message costs as much as a small job, so one answers for this many bytes of images. */
const BYTES_PER_MESSAGE = 8_000_000;

async function work(round: Round): Promise<void> {
  const toWire = sender();
  let answers: Answer[] = [];
  let bytes = 0;
  for (const [index, job] of claimJobs(round)) {
    answers.push([index, toWire(await runJob(job), job)]);
    bytes += job.payload.bytes;
    if (bytes < BYTES_PER_MESSAGE) continue;
    round.port.postMessage(answers);
    [answers, bytes] = [[], 0];
  }
  if (answers.length > 0) round.port.postMessage(answers);
}

// A failure ends the thread, which the pool hears of.
parentPort?.on("message", (round: Round) => void work(round));
