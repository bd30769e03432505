// Reads what `gpu kernels --json` wrote. Users store that, so every later version must still read it.
import { groupBy } from "@gpu/binary";
import * as v from "valibot";
import { UsageError } from "../errors.js";
import { type Image, IMAGE_KINDS, type Kernel, type Place, SCHEMA, SPILL_UNITS, UNKNOWN_TARGET } from "../records.js";
import type { Description } from "./described.js";
import { COUNT, validated } from "./schema.js";

const FIGURE = v.nullable(COUNT);

const KERNEL = v.object({
  symbol: v.string(),
  target: v.nullable(v.string()),
  vendor: v.picklist(["nvidia", "amd"]),
  kind: v.picklist(IMAGE_KINDS),
  source: v.picklist(["binary", "log"]),
  path: v.string(),
  section: v.nullable(v.string()),
  module: COUNT,
  registers: FIGURE,
  scalarRegisters: FIGURE,
  spills: v.nullable(v.object({ amount: COUNT, unit: v.picklist(SPILL_UNITS) })),
  scalarSpills: FIGURE,
  stackBytes: FIGURE,
  sharedBytes: FIGURE,
  maxThreads: FIGURE,
  requiredThreads: FIGURE,
  barriers: FIGURE,
  waveSize: v.nullable(v.picklist([32, 64])),
  cuMode: v.nullable(v.boolean()),
  parameterBytes: FIGURE,
  codeBytes: FIGURE,
  provisional: v.boolean(),
});

const BASELINE = v.object({
  schema: v.literal(SCHEMA),
  targets: v.array(v.string()),
  problems: v.array(v.object({ message: v.string() })),
  kernels: v.array(KERNEL),
});

type Stored = v.InferOutput<typeof KERNEL>;

function imageOf({ vendor, kind, target, source, path, section, module }: Stored): Image {
  const unsized = { version: null, offset: 0, compression: null, storedBytes: 0, bytes: 0 };
  return {
    path,
    portablePath: path,
    section,
    module,
    vendor,
    kind,
    target: target ?? UNKNOWN_TARGET,
    ...unsized,
    ...(source === "log" && { logged: true }),
  };
}

/** Field by field: V8 keeps what the validator made as a hash table, which is slow to read and to copy. */
function kernelOf(stored: Stored, image: Image): Kernel {
  return {
    image,
    symbol: stored.symbol,
    registers: stored.registers,
    scalarRegisters: stored.scalarRegisters,
    sharedBytes: stored.sharedBytes,
    stackBytes: stored.stackBytes,
    spills: stored.spills,
    scalarSpills: stored.scalarSpills,
    parameterBytes: stored.parameterBytes,
    codeBytes: stored.codeBytes,
    maxThreads: stored.maxThreads,
    requiredThreads: stored.requiredThreads,
    barriers: stored.barriers,
    waveSize: stored.waveSize,
    cuMode: stored.cuMode,
    provisional: stored.provisional,
  };
}

export function readBaseline(json: unknown, { path }: Place): Description {
  const { schema } = Object(json) as { schema?: unknown };
  if (typeof schema === "number" && schema > SCHEMA)
    throw new UsageError(`${path}: has schema ${schema}, and this version of gpu reads up to ${SCHEMA}. Update gpu`);
  if (!Object.hasOwn(Object(json) as object, "kernels"))
    throw new UsageError(`${path}: is JSON, but not from gpu kernels --json`);
  const { targets, problems, kernels } = validated(BASELINE, json, path);
  const modules = Array.from(groupBy(kernels, (kernel) => `${kernel.module} ${kernel.path}`).values(), (module) =>
    Array.from(groupBy(module, ({ kind, target }) => `${kind} ${target ?? ""}`).values(), (stored) => {
      const image = imageOf(stored[0]);
      return { image, opened: true, kernels: stored.map((kernel) => kernelOf(kernel, image)) };
    }),
  );
  return {
    modules,
    targets,
    problems: problems.map(({ message }) => `was saved from input that could not all be read: ${message}`),
  };
}
