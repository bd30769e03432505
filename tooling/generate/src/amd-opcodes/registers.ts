import { LLVM } from "@gpu/toolchain";
import { group, textConstant } from "../text.js";
import type { Generator } from "../generator.js";
import { askLlvm, MODES } from "./probe.js";

const INDEX = /(?<=GPR|TTMP)\d+/g;

function indexOf(name: string): number {
  return Number(name.match(INDEX)?.[0] ?? 0);
}

/** The name of the same kind of register at index 0. */
function familyOf(name: string): string {
  const first = indexOf(name);
  return name.replace(INDEX, (index) => String(Number(index) - first));
}

/** `VGPRx2` for `VGPR0_VGPR1`. */
function shortName(family: string): string {
  return family.replace(/^(.GPR|TTMP)0(?:_\1\d+)*/, (all, bank: string) => `${bank}x${all.split("_").length}`);
}

/** Numbers as runs of `first-last/step`. */
function runs(numbers: readonly number[]): string {
  const found: { first: number; last: number; step: number }[] = [];
  for (const value of [...numbers].sort((a, b) => a - b)) {
    const run = found.at(-1);
    if (run && (run.step === 0 || value - run.last === run.step))
      Object.assign(run, { step: value - run.last, last: value });
    else found.push({ first: value, last: value, step: 0 });
  }
  return found
    .map(({ first, last, step }) => `${first}${step > 0 ? `-${last}` : ""}${step > 1 ? `/${step}` : ""}`)
    .join();
}

function familyRows(registers: readonly string[][]): string[] {
  return [...group(registers.map((fields) => [familyOf(fields[0] ?? ""), fields]))].map(([family, members]) => {
    const facts = new Set(
      members.map(([name = "", units = "", scalar = ""]) => {
        const atZero = units
          .trim()
          .split(" ")
          .map((unit) => Number(unit) - 2 * indexOf(name));
        return `${scalar} ${runs(atZero)}`;
      }),
    );
    if (facts.size > 1) throw new Error(`The registers like ${family} differ by more than their index`);
    return [family, shortName(family), runs(members.map(([name = ""]) => indexOf(name))), ...facts].join(" ");
  });
}

function classRows(): string[] {
  const places = new Map(askLlvm("register").map(([name = ""]) => [name, shortName(familyOf(name))]));
  return askLlvm("class").map(([name, bits, ...members]) => {
    const families = [...group(members.map((member) => [places.get(member) ?? "", member]))];
    const parts = families.map(([family, names]) => `${family}:${runs(names.map(indexOf))}`.replace(/:0$/, ""));
    return [name, bits, ...parts].join(" ");
  });
}

function source(): string {
  const registers = askLlvm("register");
  const renamed = registers
    .map(([name, , , pseudo, ...real]) => [name, pseudo, ...real.slice(MODES.length)])
    .filter((names) => new Set(names).size > 1);
  return [
    textConstant(
      "FAMILIES",
      "Name at index 0, short name, indices, scalar, then units at index 0.",
      familyRows(registers),
    ),
    textConstant("CLASSES", "Name, bits, then members as short name:indices.", classRows()),
    textConstant(
      "RENAMED",
      "Register, its pseudo register, then its name in each set of hardware registers.",
      renamed.map((names) => names.join(" ")),
    ),
  ].join("\n");
}

export const amdRegisters: Generator = {
  path: "packages/amdgpu-baseinfo/src/opcodes/generated/registers.ts",
  origin: `LLVM ${LLVM}`,
  source,
};
