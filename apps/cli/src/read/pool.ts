import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type Job, type JobResult, runJob } from "./job.js";
import { type Answer, claimJobs, type Round } from "./round.js";
import { receiver } from "./wire.js";

/** Starting a thread takes about as long as opening this many bytes. */
const BYTES_PER_THREAD = 48_000_000;
/** More threads than this gain little, as the one that collects the results cannot keep up. */
const DEFAULT_MAX_THREADS = 8;

/** Runs jobs on this thread and, where there are enough to pay for them, on worker threads beside it. */
export class Pool {
  private readonly workers: Worker[] = [];
  private readonly maxThreads: number;
  private bytesSeen = 0;
  private onCrash: (error: Error) => void = () => undefined;
  private readonly crash = new Promise<Error>((resolve) => (this.onCrash = resolve));

  constructor(maxThreads: number | undefined) {
    this.maxThreads = maxThreads ?? Math.min(availableParallelism(), DEFAULT_MAX_THREADS);
  }

  /** The results are in the order of the jobs, whichever thread ran them. */
  async run(
    given: readonly Job[],
    onResult: (result: JobResult, done: number, total: number) => void,
  ): Promise<JobResult[]> {
    // Largest first: no thread is left with a long job at the end, and the decoder's memory grows once.
    const order = given
      .map((job, position) => ({ job, position }))
      .sort((a, b) => b.job.payload.bytes - a.job.payload.bytes);
    const jobs = order.map(({ job }) => job);
    const total = jobs.reduce((sum, job) => sum + job.payload.bytes, 0);
    this.expect((this.bytesSeen += total), jobs.length);

    const results = new Array<JobResult>(jobs.length);
    let left = jobs.length;
    let done = 0;
    const accept = (index: number, result: JobResult): void => {
      const entry = order[index];
      if (!entry) return;
      results[entry.position] = result;
      left--;
      onResult(result, (done += entry.job.payload.bytes), total);
    };
    const counter = new Int32Array(new SharedArrayBuffer(4));
    const channels = this.workers.map((worker) => {
      const { port1: port, port2 } = new MessageChannel();
      worker.postMessage({ jobs, counter, port: port2 } satisfies Round, [port2]);
      const fromWire = receiver();
      const receive = (answers: readonly Answer[]): void => {
        for (const [index, result] of answers) {
          const job = jobs[index];
          if (job) accept(index, fromWire(result, job));
        }
      };
      return { port, receive };
    });
    for (const [index, job] of claimJobs({ jobs, counter })) {
      accept(index, await runJob(job));
      // Taking answers in now, while the workers are busy, leaves nothing to do at the end.
      for (const { port, receive } of channels) {
        for (let next; (next = receiveMessageOnPort(port));) receive(next.message as Answer[]);
      }
    }
    await new Promise<void>((resolve, reject) => {
      void this.crash.then(reject);
      if (left === 0) resolve();
      for (const { port, receive } of channels) {
        port.on("message", (answers: Answer[]) => {
          receive(answers);
          if (left === 0) resolve();
        });
      }
    });
    for (const { port } of channels) port.close();
    return results;
  }

  close(): void {
    for (const worker of this.workers.splice(0)) void worker.terminate();
  }

  /** Starts the threads that this much work pays for. */
  expect(bytes: number, jobCount = Infinity): void {
    const threads = Math.min(this.maxThreads, jobCount, Math.ceil(bytes / BYTES_PER_THREAD));
    while (this.workers.length < threads - 1) {
      // The command is its own worker: see start/main.ts.
      const worker = new Worker(__filename);
      this.workers.push(worker.on("error", (error) => this.onCrash(error)));
    }
  }
}
