import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fixtureBytes } from "@gpu/fixtures";
import { readModule } from "@gpu/llvm-ir";
import { debianFiles, llvmTool, run } from "@gpu/toolchain";
import type { Call } from "./call.js";

function openClLibrary(): string {
  return join(debianFiles("rocm-device-libs"), "usr/lib/x86_64-linux-gnu/amdgcn/bitcode/opencl.bc");
}

function openClText(): Uint8Array {
  return new TextEncoder().encode(run(llvmTool("llvm-dis"), [openClLibrary(), "-o", "-"]));
}

function reading(part: "references" | "calls", input: string, load: () => Uint8Array): Call {
  return {
    name: `readModule, all ${part}`,
    input,
    prepare() {
      const bytes = load();
      return () => {
        const found = readModule(bytes).functions.reduce((sum, fn) => sum + fn[part].length, 0);
        if (found === 0) throw new Error(`${input} has no ${part}`);
      };
    },
  };
}

export const CALLS: readonly Call[] = [
  reading("calls", "6 kernels as text", () => fixtureBytes("sample-nvptx.ll")),
  reading("references", "ROCm's opencl.bc, 2.8 MB", () => readFileSync(openClLibrary())),
  reading("calls", "ROCm's opencl.bc, 2.8 MB", () => readFileSync(openClLibrary())),
  reading("calls", "ROCm's opencl.bc as text, 14 MB", openClText),
];
