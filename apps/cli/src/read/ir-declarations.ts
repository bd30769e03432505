import { declarationsFromIr } from "@gpu/cir-cuda-runtime";
import { readModule } from "@gpu/llvm-ir";
import { getAlign, isKernelFunction } from "@gpu/nvptx-utils";
import { readWholeFile } from "./whole-file.js";

/** The parameter types of the kernels in a file of LLVM IR. */
export function readIrDeclarations(path: string): Promise<ReturnType<typeof declarationsFromIr>> {
  return readWholeFile(path, (bytes) => declarationsFromIr(readModule(bytes), { getAlign, isKernelFunction }));
}
