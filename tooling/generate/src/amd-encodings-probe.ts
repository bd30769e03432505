import { readFileSync } from "node:fs";
import { LLVM, run } from "@gpu/toolchain";
import { amdProbe } from "./amd-probe.js";

/** The release whose functions still take the arguments that the header declares. */
export const HEADER_RELEASE = 14;

export type EncodingCall = readonly [name: string, args: readonly unknown[], answer: unknown];

interface EncodingProbe {
  /** The program, for its other commands. */
  readonly path: string;
  /** Every name of a register, message, operation or format, on any processor. */
  readonly names: readonly string[];
  readonly calls: (cpu: string) => EncodingCall[];
}

export function encodingProbe(release = LLVM): EncodingProbe {
  const path = amdProbe("amd-encodings", release);
  // No function lists the second names that the assembler takes, so candidates come from the program's strings.
  const strings = readFileSync(path, "latin1").match(/(?:HW_REG|MSG|GS_OP|SYSMSG_OP|BUF)_[A-Z0-9_]+(?=\0)/g);
  const names = [...new Set(strings)].sort();
  const calls = (cpu: string): EncodingCall[] => {
    const lines = run(path, ["calls", cpu, ...names]).trim();
    return JSON.parse(`[${lines.replaceAll("\n", ",")}]`) as EncodingCall[];
  };
  return { path, names, calls };
}
