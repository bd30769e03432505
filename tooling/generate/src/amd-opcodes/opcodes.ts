import { createHash } from "node:crypto";
import { LLVM } from "@gpu/toolchain";
import { group, textConstant } from "../text.js";
import type { Generator } from "../generator.js";
import { FORMAT_BITS, NAMELESS, SIGNATURES, TYPES } from "./names.js";
import { askLlvm, MODES } from "./probe.js";

interface Opcode {
  readonly name: string;
  readonly mnemonic: string;
  /** Its format, its size, whether it is a pseudo, and how many operands it writes. */
  readonly kind: string;
  /** By generation. */
  readonly encodings: readonly string[];
  /** Each is the number of its name, that of its type, and its classes. */
  readonly operands: readonly string[];
}

/** Where a name's variants begin. Any cut would give right answers; this one lets many stems share their variants. */
const SUFFIX = /_(?:[a-z]|(?:V\d+|ADDR64|BOTHEN|IDXEN|OFFEN|OFFSET|VBUFFER|SADDR|IMM|SGPR)(?:_|$)).*/;

function stemOf(name: string): string {
  // The two halves of a dual instruction are both part of its stem.
  return name.replace(name.startsWith("V_DUAL_") ? /(?:_e\d+)*_gfx\d+$/ : SUFFIX, "");
}

function formatOf(name: string, flags: bigint): string {
  const format = Object.entries(FORMAT_BITS).find(([, bit]) => (flags >> BigInt(bit)) & 1n)?.[0];
  // VOPD alone has no flag.
  return format ?? (name.startsWith("V_DUAL_") ? "VOPD" : "-");
}

function readOpcodes(): Opcode[] {
  return askLlvm("opcode").map(
    ([name = "", mnemonic = "", size, flags = "", pseudo, defs, encodings, ...operands]) => ({
      name,
      // A pseudo instruction may print as a comment, or as a stray character.
      mnemonic: /^[a-z]\w+/.exec(mnemonic)?.[0] ?? "",
      kind: [formatOf(name, BigInt(flags)), size, pseudo, defs].join(" "),
      encodings: encodings ? encodings.split(",") : [],
      operands,
    }),
  );
}

type Example = readonly [name: string, operand: readonly [opcode: string, index: number]];

/** Gives the function that names the numbers in one field of an operand. */
function nameNumbers(opcodes: readonly Opcode[], field: number, examples: Example[]): (id?: string) => string {
  const byName = new Map(opcodes.map((opcode) => [opcode.name, opcode]));
  const names = new Map<string | undefined, string>();
  for (const [name, [opcode, index]] of examples) {
    const id = byName.get(opcode)?.operands[index]?.split(" ")[field];
    if (id === undefined) throw new Error(`LLVM has no operand ${index} of ${opcode}, which names ${name}`);
    if ((names.get(id) ?? name) !== name)
      throw new Error(`${name} of ${opcode} is already named ${names.get(id) ?? ""}`);
    names.set(id, name);
  }
  if (new Set(names.values()).size < names.size) throw new Error("One name in names.ts stands for two numbers");
  return (id) => {
    const name = names.get(id);
    if (name !== undefined) return name;
    const user = opcodes.find(({ operands }) => operands.some((operand) => operand.split(" ")[field] === id));
    throw new Error(`An operand of ${user?.name ?? ""} needs a ${field === 0 ? "name" : "type"} in names.ts`);
  };
}

/** Rows under short keys made from their content, so that a new row leaves the keys of the others alone. */
class KeyedRows {
  readonly #keys = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(private readonly keyLength: number) {}

  keyOf(row: string): string {
    let key = this.#keys.get(row);
    if (key !== undefined) return key;
    const hash = createHash("sha256").update(row).digest("base64url");
    key = hash.slice(0, this.keyLength);
    while (this.#taken.has(key)) key = hash.slice(0, key.length + 1);
    this.#keys.set(row, key);
    this.#taken.add(key);
    return key;
  }

  rows(): string[] {
    return [...this.#keys].map(([row, key]) => `${key} ${row}`);
  }
}

const OPERAND_EXAMPLES = Object.entries(SIGNATURES).flatMap(([opcode, signature]) =>
  signature.split(" ").flatMap((name, index): Example[] => (name === "." ? [] : [[name, [opcode, index]]])),
);

function operandSpeller(opcodes: readonly Opcode[]): (operand: string) => string {
  const nameOf = nameNumbers(opcodes, 0, [...OPERAND_EXAMPLES, ["-", NAMELESS]]);
  const typeOf = nameNumbers(opcodes, 1, Object.entries(TYPES));
  return (operand) => {
    const [name, type, ...all] = operand.split(" ");
    const classes = all.slice(0, MODES.length);
    return [nameOf(name), typeOf(type), ...(new Set(classes).size > 1 ? classes : classes.slice(0, 1))].join(" ");
  };
}

function union(names: readonly string[]): string {
  return [...new Set(names)]
    .sort()
    .map((name) => `\n  | "${name}"`)
    .join("");
}

function source(): string {
  const opcodes = readOpcodes();
  const spell = operandSpeller(opcodes);
  const [operands, shapes, variants] = [new KeyedRows(2), new KeyedRows(3), new KeyedRows(3)];

  const stems = [...group(opcodes.map((opcode) => [stemOf(opcode.name), opcode]))].map(([stem, members]) => {
    const words = ["", stem.toLowerCase(), stem];
    const word = (text: string): number => (words.includes(text) ? words.indexOf(text) : words.push(text) - 1);
    const reference = (name: string): string => name && `${word(stemOf(name))}${name.slice(stemOf(name).length)}`;
    const rows = members.map((opcode) => {
      const shape = [opcode.kind, ...opcode.operands.map((operand) => operands.keyOf(spell(operand)))].join(" ");
      const encodings = opcode.encodings.map(reference).join().replace(/,+$/, "");
      const fields = [opcode.name.slice(stem.length), shapes.keyOf(shape), word(opcode.mnemonic), encodings];
      return fields.join(":").replace(/(?::1)?:$/, "");
    });
    return [stem, variants.keyOf(rows.join(" ")), ...words.slice(3)].join(" ");
  });

  return [
    `export type OperandName =${union(OPERAND_EXAMPLES.map(([name]) => name))};\n`,
    `export type Format =${union([...Object.keys(FORMAT_BITS), "VOPD"])};\n`,
    textConstant("OPERANDS", "Key, name, type, then one class or one for each hardware mode.", operands.rows()),
    textConstant("SHAPES", "Key, format, bytes, pseudo, operands written, then keys of operands.", shapes.rows()),
    textConstant("VARIANTS", "Key, then opcodes as suffix:shape:mnemonic:encodings.", variants.rows()),
    textConstant("STEMS", "Start of a name, key of its variants, then the words that they refer to.", stems),
  ].join("\n");
}

export const amdOpcodes: Generator = {
  path: "packages/amdgpu-baseinfo/src/opcodes/generated/opcodes.ts",
  origin: `LLVM ${LLVM}`,
  source,
};
