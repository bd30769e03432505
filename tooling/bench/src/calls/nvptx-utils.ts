import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findLimits } from "@gpu/cuda-version";
import { fixtureBytes } from "@gpu/fixtures";
import { readModule } from "@gpu/llvm-ir";
import {
  checkKernel,
  clearAnnotationCache,
  describeKernel,
  getOccupancy,
  isKernelFunction,
  readPtx,
} from "@gpu/nvptx-utils";
import { cached, cuobjdump, library, run } from "@gpu/toolchain";
import { largeModule } from "../large-ir.js";
import type { Call } from "./call.js";
import { found } from "./found.js";

const TARGET = { sm: 90, suffix: "" } as const;

function ptxIn(name: string): Uint8Array[] {
  const folder = cached(`ptx-${name}`, (cwd) => {
    mkdirSync(cwd);
    run(cuobjdump(), ["-xptx", "all", library(name)], { cwd });
  });
  return readdirSync(folder).flatMap((file) => (file.endsWith(".ptx") ? [readFileSync(join(folder, file))] : []));
}

function reading(input: string, load: () => Uint8Array[]): Call {
  return {
    name: "readPtx",
    input,
    prepare() {
      const modules = load();
      return () => found(modules.flatMap((bytes) => readPtx(bytes).entries));
    },
  };
}

export const CALLS: readonly Call[] = [
  reading("6 kernels", () => [fixtureBytes("sample.ptx")]),
  reading("cublas-10.2, 145 modules, 58 MB", () => ptxIn("cublas-10.2")),
  {
    name: "describeKernel, checkKernel",
    input: "3,270 kernels in IR",
    prepare() {
      const module = readModule(readFileSync(join(largeModule(40), "module.bc")));
      return () => {
        clearAnnotationCache(module);
        return found(module.functions.filter(isKernelFunction).map((fn) => checkKernel(describeKernel(fn), TARGET)));
      };
    },
  },
  {
    name: "getOccupancy",
    input: "8,160 launches",
    prepare() {
      const limits = findLimits(TARGET);
      if (!limits) throw new Error(`sm_${TARGET.sm} has no limits`);
      return () => {
        let blocks = 0;
        for (let threads = 32; threads <= 1024; threads += 32)
          for (let registers = 1; registers <= 255; registers++)
            blocks += getOccupancy(limits, { threads, registers, sharedBytes: 4096 }).blocks;
        if (blocks === 0) throw new Error("Nothing can launch");
      };
    },
  },
];
