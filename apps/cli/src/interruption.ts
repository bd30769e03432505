// Ctrl-C and its like leave no temporary file, partial file or child process.
import { setMaxListeners } from "node:events";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const interruption = new AbortController();
let unfinished = 0;

function interrupt(signal: NodeJS.Signals): void {
  interruption.abort(signal);
}

/** Lets `work` stop its children and remove its files. When all such work has ended, the signal ends the process. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const { signal } = interruption;
  if (unfinished++ === 0) {
    // Each child adds a listener.
    setMaxListeners(Infinity, signal);
    for (const name of SIGNALS) process.on(name, interrupt);
  }
  try {
    return await work(signal);
  } finally {
    if (--unfinished === 0) {
      for (const name of SIGNALS) process.off(name, interrupt);
      if (signal.aborted) process.kill(process.pid, signal.reason as NodeJS.Signals);
    }
  }
}

/** From now on a signal ends the process only between two turns of the event loop, so never within a synchronous write. */
export function deferSignals(): void {
  for (const name of SIGNALS) process.once(name, () => process.kill(process.pid, name));
}
