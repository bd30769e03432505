import { existsSync } from "node:fs";
import * as v from "valibot";
import type { Policy } from "../analysis/diff/policy.js";
import { COUNT, validated } from "./schema.js";
import { readJsonFile } from "./whole-file.js";

/** Read from the working directory, where it exists. */
const DEFAULT_CONFIG = "gpu.config.json";

function section<Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, `expected an object with only these settings: ${Object.keys(entries).join(", ")}`);
}

/** A stored format: see docs/diff.md. */
const CONFIG = section({
  schema: v.literal(1, "must be the number 1. A higher number needs a newer version of gpu"),
  diff: v.optional(
    section({
      maxSpillIncrease: v.exactOptional(COUNT),
      maxStackIncrease: v.exactOptional(COUNT),
      maxOccupancyDrop: v.exactOptional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
      allowRemovedTargets: v.exactOptional(v.boolean()),
      failOnAddedSpills: v.exactOptional(v.boolean()),
      ignore: v.exactOptional(v.array(v.pipe(v.string(), v.nonEmpty()))),
      threads: v.exactOptional(v.pipe(COUNT, v.minValue(1))),
      dynamicShared: v.exactOptional(COUNT),
    }),
  ),
});

export async function readDiffConfig(given: string | undefined): Promise<Partial<Policy>> {
  if (given === undefined && !existsSync(DEFAULT_CONFIG)) return {};
  const path = given ?? DEFAULT_CONFIG;
  return validated(CONFIG, await readJsonFile(path), path).diff ?? {};
}
