// Runs typical commands, and saves the bytecode that V8 compiled for them.
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fixturePath } from "@gpu/fixtures";
import { scratchFolder } from "@gpu/toolchain";
import { remembered } from "../src/remembered.js";
import { cacheOf, CHUNK_FOLDER, compileChunk, runChunks } from "../src/start/chunks.js";

const SAMPLE = fixturePath("libsample.so");
const CUBIN = fixturePath("sample-sm_90a.cubin");
const scratch = scratchFolder();
const OTHER_INPUTS = [
  "sample.ptx",
  "sample-nvptx.ll",
  "sample-amdgcn.bc",
  "sample.ptxas.log",
  "sample.remarks.log",
  "tiny-zstd.fatbin",
  "tiny.a",
];
const COMMANDS = [
  ["inspect", SAMPLE],
  ["kernels", SAMPLE],
  ["kernels", CUBIN, "--csv"],
  ["kernels", "--json", ...OTHER_INPUTS.map((name) => fixturePath(name))],
  ["check", SAMPLE, "--gpu", "h100"],
  ["size", SAMPLE],
  ["diff", SAMPLE, SAMPLE],
  ["occupancy", SAMPLE, "histogram", "--gpu", "sm_80"],
  ["explain", fixturePath("sample.ptxas.log")],
  ["stub", CUBIN, "-o", join(scratch, "glue.c")],
  ["report", SAMPLE, "-o", join(scratch, "report.html")],
  ["extract", SAMPLE, "-o", scratch],
  ["cuda", "sm_90"],
  ["amd", "target", "gfx90a"],
];

// Each run adds a listener.
process.stdout.setMaxListeners(0);
const launcher = resolve("dist/gpu.cjs");
const paths = readdirSync(resolve("dist", CHUNK_FOLDER)).map((name) => resolve("dist", CHUNK_FOLDER, name));
const scriptOf = remembered(compileChunk);
for (const command of COMMANDS) {
  process.argv = [process.execPath, launcher, ...command];
  runChunks(launcher, scriptOf);
  // The event comes again only if the loop has had something to do.
  await setImmediate();
  await once(process, "beforeExit");
  if (process.exitCode) throw new Error(`gpu ${command.join(" ")} ended with ${process.exitCode}`);
}
for (const path of paths) writeFileSync(cacheOf(path), scriptOf(path).createCachedData());
