import { readFileSync } from "node:fs";
import { join } from "node:path";
import { llvmTool, run } from "@gpu/toolchain";
import { type ImageBase, llvmTables } from "./llvm.js";
import { familyLines, group, type Pair, splitName, textConstant } from "../text.js";

const SUFFIX = /_V\d+(_|$)|(_n?sa)?_gfx\d+$/;

/** No installed file names the encodings, so each is known by how its opcodes end. The first match counts. */
const ENCODINGS = [
  ["MIMGEncGfx6", /(_si|_V\d+)$/],
  ["MIMGEncGfx8", /_vi$/],
  ["MIMGEncGfx90a", /_gfx90a$/],
  ["MIMGEncGfx10NSA", /_nsa_gfx10$/],
  ["MIMGEncGfx10Default", /_gfx10$/],
  ["MIMGEncGfx11NSA", /_nsa_gfx11$/],
  ["MIMGEncGfx11Default", /_gfx11$/],
  ["MIMGEncGfx12", /_gfx12$/],
] as const;

/** Names the members of an enum after the opcodes that use them, which must all agree. */
function enumNames(column: 0 | 1, nameFor: (opcode: string) => string | undefined): string[] {
  const names: string[] = [];
  for (const [opcode, row] of Object.entries(llvmTables().images)) {
    const name = nameFor(opcode);
    if (name === undefined || (names[row[column]] ??= name) !== name) throw new Error(`${opcode} fits no naming rule`);
  }
  if (new Set(names).size !== Object.keys(names).length) throw new Error(`Not one name each: ${names.join()}`);
  return names;
}

/** LLVM's names for the image enums, in the order of their numbers. */
export function mimgEnums(): Record<"bases" | "encodings" | "dims", string[]> {
  const includes = run(llvmTool("llvm-config"), ["--includedir"]).trim();
  const definitions = readFileSync(join(includes, "llvm/IR/IntrinsicsAMDGPU.td"), "utf8");
  const dims = llvmTables().dims.map(({ asmSuffix }) => {
    const name = new RegExp(`def (\\w+) : AMDGPUDimProps<\\w+, "\\w+", "${asmSuffix}"`).exec(definitions)?.[1];
    if (name === undefined) throw new Error(`IntrinsicsAMDGPU.td has no dimension ${asmSuffix}`);
    return name;
  });
  return {
    bases: enumNames(0, (opcode) => splitName(opcode, SUFFIX)[0]),
    encodings: enumNames(1, (opcode) => ENCODINGS.find(([, ending]) => ending.test(opcode))?.[0]),
    dims,
  };
}

/** Moves the last word of each row into a list, which rows that are otherwise equal share. */
function mergeLastWords(rows: readonly Pair[]): Pair[] {
  return [...group(rows)].map(([rest, words]) => [rest, words.sort((a, b) => Number(a) - Number(b)).join()]);
}

function variantPairs(encodings: readonly string[]): Pair[] {
  const rows = Object.entries(llvmTables().images).map(([opcode, [, encoding, data, address]]): Pair => {
    const [base, suffix] = splitName(opcode, SUFFIX);
    const pattern = suffix
      .replace(new RegExp(`^_V${data}(?=_V)`), "_V<data>")
      .replace(new RegExp(`_V${address}(?!\\d|_V)`), "_V<address>");
    return [`${base} ${pattern} ${String(encodings[encoding])};${data}`, String(address)];
  });
  const byAddresses = mergeLastWords(rows).map(([rest, addresses]): Pair => {
    const [start = "", data = ""] = rest.split(";");
    return [`${start} ${addresses}`, data];
  });
  return mergeLastWords(byAddresses).map(([rest, data]) => {
    const [base = "", ...fields] = rest.split(" ");
    return [base, [...fields, data].join(" ")];
  });
}

export function mimgSource(): string {
  const names = mimgEnums();
  const { bases, dims } = llvmTables();
  const baseName = (id: number): string => String(names.bases[id]);
  const baseLines = bases.map(({ info }, id) =>
    [baseName(id), info.numExtraArgs, ...Object.keys(info).filter((flag) => info[flag] === true)].join(" "),
  );
  const mapping = (key: Exclude<keyof ImageBase, "info">): string[] =>
    bases.flatMap((base, id) => (base[key] === null ? [] : [`${baseName(id)} ${baseName(base[key])}`]));
  const dimLines = dims.map((dim, id) => `  ${JSON.stringify({ dim: names.dims[id], ...dim })},\n`);
  return [
    `export type MIMGEncoding =\n${names.encodings.map((name) => `  | "${name}"`).join("\n")};\n`,
    `export const DIMS = [\n${dimLines.join("")}] as const;\n`,
    textConstant("BASE_OPCODES", "Name, number of extra arguments, and the flags that are set.", baseLines),
    textConstant("LZ_MAPPINGS", "From and to.", mapping("lz")),
    textConstant("MIP_MAPPINGS", "From and to.", mapping("nonMip")),
    textConstant("G16_MAPPINGS", "From and to.", mapping("g16")),
    textConstant(
      "VARIANTS",
      "Families of base opcodes. A suffix has its encoding, then the address and data sizes, which come in every pairing.",
      familyLines(variantPairs(names.encodings)),
    ),
  ].join("\n");
}
