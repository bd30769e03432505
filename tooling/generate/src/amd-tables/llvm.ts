import { run } from "@gpu/toolchain";
import { amdProbe } from "../amd-probe.js";

export interface ImageBase {
  readonly info: Readonly<Record<string, number | boolean>> & { readonly numExtraArgs: number };
  /** The numbers of other base opcodes. */
  readonly lz: number | null;
  readonly nonMip: number | null;
  readonly g16: number | null;
}

type ImageRow = readonly [base: number, encoding: number, vDataDwords: number, vAddrDwords: number];

interface LlvmTables {
  readonly opcodes: readonly string[];
  readonly bases: readonly ImageBase[];
  readonly dims: readonly { readonly asmSuffix: string }[];
  readonly images: Readonly<Record<string, ImageRow>>;
  readonly intrinsics: readonly { readonly name: string; readonly overloaded: boolean; readonly divergent: boolean }[];
  /** By function and then by opcode, without the opcodes that have the function's usual result. */
  readonly functions: Readonly<Record<string, Readonly<Record<string, string | number | boolean>>>>;
}

export function amdTablesProbe(): string {
  return amdProbe("amd-tables");
}

let tables: LlvmTables | undefined;

export function llvmTables(): LlvmTables {
  return (tables ??= JSON.parse(run(amdTablesProbe(), [])) as LlvmTables);
}

export function resultsOf(name: string): LlvmTables["functions"][string] {
  const results = llvmTables().functions[name];
  if (!results) throw new Error(`The probe does not call ${name}`);
  return results;
}
