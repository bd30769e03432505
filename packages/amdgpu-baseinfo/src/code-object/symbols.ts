import { Elf, type ElfFile, type ElfSection, type Input, type Region } from "@gpu/binary";
import { openCodeObject } from "./header.js";

/** A variable or a kernel descriptor. */
export interface DataSymbol {
  readonly name: string;
  readonly size: number;
  readonly section: ElfSection;
  /** From the start of the section. */
  readonly offset: number;
}

/** Those that the code object defines. */
export function readDataSymbols(elf: ElfFile): DataSymbol[] {
  const table = elf.symbolTable(Elf.STT_OBJECT);
  if (!table) return [];
  return table.symbols.flatMap((symbol) => {
    // An absolute or a common symbol has an index that no section has.
    const section = symbol.section === Elf.SHN_UNDEF ? undefined : elf.sections[symbol.section];
    if (!section) return [];
    return { name: table.name(symbol), size: symbol.size, section, offset: symbol.value - section.address };
  });
}

export function dataOf(elf: ElfFile, { section, offset, size }: DataSymbol, what: string): Region {
  return elf.data(section).slice(offset, size, what);
}

/** The bytes of machine code of each kernel and device function, by symbol. A size that is not recorded is left out. */
export function readFunctionSizes(input: Input): Map<string, number> {
  const table = openCodeObject(input).symbolTable(Elf.STT_FUNC);
  if (!table) return new Map();
  const functions = table.symbols.filter(({ size }) => size > 0);
  return new Map(functions.map((symbol) => [table.name(symbol), symbol.size]));
}
