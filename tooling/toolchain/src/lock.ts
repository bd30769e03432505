import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";

/** Does `work` while no other process does any under the same lock file. Test files install their tools side by side. */
export function exclusively<T>(lockFile: string, work: () => T): T {
  mkdirSync(dirname(lockFile), { recursive: true });
  const descriptor = openSync(lockFile, "w");
  try {
    // The lock belongs to the open file, so it outlives flock and ends with this process at the latest.
    const { status, error } = spawnSync("flock", ["3"], { stdio: ["ignore", "ignore", "inherit", descriptor] });
    if (status !== 0) throw new Error(`Cannot lock ${lockFile}`, { cause: error });
    return work();
  } finally {
    closeSync(descriptor);
  }
}
