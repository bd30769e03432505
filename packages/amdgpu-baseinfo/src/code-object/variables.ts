import { Elf, type Input } from "@gpu/binary";
import { type AmdVariable, managedVariableOf, mergeManaged } from "../variables.js";
import { openCodeObject } from "./header.js";
import { kernelDescribedBy } from "./kernel.js";
import { dataOf, readDataSymbols } from "./symbols.js";

/** The variables that a code object defines, those that the compiler made included. Read-only ones are `constant`. */
export function readCodeObjectVariables(input: Input): AmdVariable[] {
  const variables = readDataSymbols(openCodeObject(input))
    .filter(({ name }) => name !== "" && kernelDescribedBy(name) === undefined)
    .map(({ name, size, section }): AmdVariable => {
      return { symbol: name, kind: section.flags & Elf.SHF_WRITE ? "global" : "constant", bytes: size };
    });
  return mergeManaged(variables);
}

/** The first value of each managed variable that has one other than zeros. HIP takes it from the host code. */
export function readManagedValues(input: Input): Map<string, Uint8Array> {
  const elf = openCodeObject(input);
  const values = new Map<string, Uint8Array>();
  for (const symbol of readDataSymbols(elf)) {
    const variable = managedVariableOf(symbol.name);
    if (variable === undefined || symbol.section.type !== Elf.SHT_PROGBITS) continue;
    const value = dataOf(elf, symbol, `variable ${symbol.name}`);
    values.set(variable, value.copyTo(new Uint8Array(value.size)));
  }
  return values;
}
