import { readFileSync } from "node:fs";
import { fixtureBytes, fixturePath } from "@gpu/fixtures";
import { type CubinKernel, parsePtxasLog, readCubinKernels } from "@gpu/ptx-helpers";
import type { Call } from "./call.js";
import { entriesOf, nppifCubins, nppifFatbins } from "./cubins.js";
import { found } from "./found.js";

/** What `ptxas -v` prints for a kernel. Assembling a whole library for its log would take hours. */
function logLines({ symbol, registers = 0, barriers, sharedBytes, stackBytes = 0 }: CubinKernel, sm: number): string[] {
  return [
    `ptxas info    : Compiling entry function '${symbol}' for 'sm_${sm}'`,
    `ptxas info    : Function properties for ${symbol}`,
    `    ${stackBytes} bytes stack frame, 0 bytes spill stores, 0 bytes spill loads`,
    `ptxas info    : Used ${registers} registers, used ${barriers} barriers, ${sharedBytes} bytes smem, 372 bytes cmem[0]`,
    "ptxas info    : Compile time = 1.000 ms",
  ];
}

export const CALLS: readonly Call[] = [
  {
    name: "readFatbin",
    input: "nppif-12.3, 639 entries",
    prepare() {
      const fatbins = nppifFatbins();
      return () => found(entriesOf(fatbins));
    },
  },
  {
    name: "readCubinKernels",
    input: "a cubin of 6 kernels",
    prepare() {
      const cubin = fixtureBytes("sample-sm_90.cubin");
      return () => found(readCubinKernels(cubin));
    },
  },
  {
    name: "readCubinKernels",
    input: "nppif-12.3, 576 cubins of 24,894 kernels",
    prepare() {
      const cubins = nppifCubins();
      return () => found(cubins.flatMap(({ bytes }) => readCubinKernels(bytes)));
    },
  },
  {
    name: "parsePtxasLog",
    input: "a log of 12 kernels",
    prepare() {
      const log = readFileSync(fixturePath("sample.ptxas.log"), "utf8");
      return () => found(parsePtxasLog(log).functions);
    },
  },
  {
    name: "parsePtxasLog",
    input: "a log written from nppif-12.3's kernels, 14 MB",
    prepare() {
      const log = nppifCubins()
        .flatMap(({ sm, bytes }) => readCubinKernels(bytes).flatMap((kernel) => logLines(kernel, sm)))
        .join("\n");
      return () => found(parsePtxasLog(log).functions);
    },
  },
];
