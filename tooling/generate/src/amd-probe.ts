import { fileURLToPath } from "node:url";
import { compileLlvmProbe, LLVM } from "@gpu/toolchain";

/** Compiles `probes/NAME.cpp` against LLVM's AMDGPU libraries, and gives the program's path. */
export function amdProbe(name: string, release = LLVM): string {
  const source = fileURLToPath(new URL(`../probes/${name}.cpp`, import.meta.url));
  return compileLlvmProbe(source, ["amdgpudesc", "amdgpuinfo", "amdgpuutils"], release);
}
