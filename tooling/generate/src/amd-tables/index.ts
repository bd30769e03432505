import { LLVM } from "@gpu/toolchain";
import type { Generator } from "../generator.js";
import { llvmTables, resultsOf } from "./llvm.js";
import { mimgSource } from "./mimg.js";
import { familyLines, type Pair, splitName, textConstant } from "../text.js";

const BUFFER_SUFFIX = /_(VBUFFER|ADDR64|BOTHEN|IDXEN|OFFEN|OFFSET)/;
const ENCODING_SUFFIX = /_(e32|e64|IMM|SGPR|gfx)/;

function bufferTable(kind: "MUBUF" | "MTBUF", flags: readonly string[]): string {
  const pairs = Object.entries(resultsOf(`get${kind}BaseOpcode`)).map(([opcode, base]): Pair => {
    const [stem, suffix] = splitName(opcode, BUFFER_SUFFIX);
    const [baseStem, baseSuffix] = splitName(String(base), BUFFER_SUFFIX);
    if (baseSuffix !== suffix) throw new Error(`${opcode} ends otherwise than its base, ${String(base)}`);
    const elements = resultsOf(`get${kind}Elements`)[opcode] ?? 0;
    return [
      [stem, elements, ...(baseStem === stem ? [] : [baseStem])].join(" "),
      [suffix, ...flags.filter((flag) => resultsOf(`get${kind}${flag}`)[opcode])].join(" "),
    ];
  });
  const comment = "Families. A stem has its elements, and its base's stem if that is another. A suffix has its flags.";
  return textConstant(kind, comment, familyLines(pairs));
}

function buffersSource(): string {
  const operands = ["HasVAddr", "HasSrsrc", "HasSoffset"];
  return [bufferTable("MUBUF", [...operands, "IsBufferInv"]), bufferTable("MTBUF", operands)].join("\n");
}

function traitsSource(): string {
  const set = (name: string, from: string): string => {
    const pairs = Object.keys(resultsOf(from)).map((opcode) => splitName(opcode, ENCODING_SUFFIX));
    return textConstant(name, "Families of opcodes.", familyLines(pairs));
  };
  const relaxations = Object.entries(resultsOf("getSOPPWithRelaxation")).map((pair) => pair.join(" "));
  return [
    set("SMEM_BUFFER", "getSMEMIsBuffer"),
    ...["VOP1", "VOP2", "VOP3"].map((kind) => set(`${kind}_NOT_SINGLE`, `get${kind}IsSingle`)),
    textConstant("SOPP_RELAXATIONS", "From and to.", relaxations),
  ].join("\n");
}

function divergenceSource(): string {
  const { intrinsics } = llvmTables();
  const open = intrinsics.filter(({ divergent, overloaded }) => divergent && overloaded);
  const lines = intrinsics.flatMap(({ name, divergent, overloaded }) => {
    if (divergent) return [overloaded ? `${name} overloaded` : `${name} exact`];
    // For LLVM, one more word of this name is enough to rule out the shorter intrinsic.
    return open
      .filter((shorter) => name.startsWith(`${shorter.name}.`))
      .map((shorter) => `${name.split(".", shorter.name.split(".").length + 1).join(".")} uniform`);
  });
  const comment = "The divergent intrinsics, and as `uniform` how others begin that would pass for an overload of one.";
  return textConstant("INTRINSICS", comment, lines);
}

export const amdTables: readonly Generator[] = Object.entries({
  "opcodes/tables/generated/mimg.ts": mimgSource,
  "opcodes/tables/generated/buffers.ts": buffersSource,
  "opcodes/tables/generated/traits.ts": traitsSource,
  "generated/divergence.ts": divergenceSource,
}).map(([file, source]) => ({ path: `packages/amdgpu-baseinfo/src/${file}`, origin: `LLVM ${LLVM}`, source }));
