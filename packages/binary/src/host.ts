import { Coff, readCoffSections } from "./coff.js";
import { Elf, ELF_MAGIC, ElfFile } from "./elf.js";
import { overlapGuard } from "./overlap.js";
import { hasMagic, type Input, Region } from "./source.js";

/** A section of an executable, library or object, in terms that ELF and COFF share. */
export interface HostSection {
  readonly name: string;
  /** Initialised data that the program loads, as opposed to code, symbols and debug information. */
  readonly isData: boolean;
  /** Undefined where the file keeps only the section's header, as a debug file does. */
  readonly data: Region | undefined;
}

function elfSections(file: Region): HostSection[] {
  const elf = new ElfFile(file);
  if (elf.sections.length === 0) {
    const loaded = elf.segments().filter(({ type }) => type === Elf.PT_LOAD);
    return loaded.map(({ data }, index) => ({ name: `segment ${index}`, isData: true, data }));
  }
  const count = overlapGuard(file, "ELF file", "section names");
  return elf.sections.slice(1).map((section) => {
    const name = elf.sectionName(section);
    count(name.length);
    const isLoadedData = (section.flags & (Elf.SHF_ALLOC | Elf.SHF_EXECINSTR)) === Elf.SHF_ALLOC;
    return {
      name,
      isData: section.type === Elf.SHT_PROGBITS && isLoadedData,
      data: section.type === Elf.SHT_NOBITS ? undefined : file.slice(section.offset, section.size, `section ${name}`),
    };
  });
}

function coffSections(file: Region): HostSection[] {
  const relevant = Coff.IMAGE_SCN_CNT_INITIALIZED_DATA | Coff.IMAGE_SCN_MEM_EXECUTE | Coff.IMAGE_SCN_MEM_DISCARDABLE;
  return readCoffSections(file).map(({ name, characteristics, offset, size }) => ({
    name,
    isData: (characteristics & relevant) === Coff.IMAGE_SCN_CNT_INITIALIZED_DATA,
    data: offset === 0 ? undefined : file.slice(offset, size, `section ${name}`),
  }));
}

/** The sections of an ELF, PE or COFF file. An ELF file without a section table gives its loaded segments. */
export function readHostSections(input: Input): HostSection[] {
  const file = Region.of(input);
  const sections = hasMagic(file.peek(0, 4), ELF_MAGIC) ? elfSections(file) : coffSections(file);
  const count = overlapGuard(file, "file", "sections");
  for (const { data } of sections) count(data?.size ?? 0);
  return sections;
}
