import { malformed } from "./errors.js";
import { LIMITS } from "./limits.js";
import type { Region } from "./source.js";

/**
 * Gives a function that takes the size of each part that a table points to. Parts that share their bytes would make
 * the work grow as the square of the file, so it throws once they add up to over `times` the whole.
 */
export function overlapGuard(
  whole: Region,
  what: string,
  parts: string,
  times: number = LIMITS.overlap,
): (bytes: number) => void {
  let left = whole.size * times;
  return (bytes) => {
    left -= bytes;
    if (left < 0) throw malformed(what, whole.start, `has ${parts} that overlap each other`);
  };
}
