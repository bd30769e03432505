import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installDebianPackages, scratchFolder } from "@gpu/toolchain";

/** A program and its arguments. */
export type Command = readonly string[];

export interface Measure {
  readonly seconds: number;
  /** The peak resident size of the largest process. */
  readonly megabytes: number;
}

/** Where it is set, it adds to each start of Node the time to load the certificates. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function measureOnce(command: Command, folder: string): Measure {
  const report = join(folder, "peak");
  const start = performance.now();
  const { status, stderr } = spawnSync(
    "taskset",
    ["-c", "0,1", "/usr/bin/time", "-f", "%M", "-o", report, ...command],
    {
      cwd: folder,
      env: ENVIRONMENT,
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")} ended with ${String(status)}:\n${stderr}`);
  const megabytes = Number(readFileSync(report, "utf8")) / 1024;
  for (const file of readdirSync(folder)) rmSync(join(folder, file), { recursive: true });
  return { seconds, megabytes };
}

export function describeMeasure({ seconds, megabytes }: Measure): string {
  return `${seconds.toFixed(3)} s, ${megabytes.toFixed(0)} MB`;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Runs two commands in turn on two cores, each in an empty folder, and gives their medians. One round warms the cache. */
export function race(ours: Command, peer: Command, rounds: number): [ours: Measure, peer: Measure] {
  installDebianPackages("time");
  const folder = scratchFolder();
  const results = Array.from(
    { length: rounds + 1 },
    () => [measureOnce(ours, folder), measureOnce(peer, folder)] as const,
  ).slice(1);
  const summary = (side: 0 | 1): Measure => ({
    seconds: median(results.map((result) => result[side].seconds)),
    megabytes: median(results.map((result) => result[side].megabytes)),
  });
  return [summary(0), summary(1)];
}
