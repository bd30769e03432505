import { Elf, type ElfFile, type ElfSection, type Fields } from "@gpu/binary";
import { AttributeReader, SECTION_TYPE } from "./attributes.js";

/** The sections that belong to one function, by the index of its code section. The module's own have the index 0. */
export class FunctionSections {
  private readonly info = new Map<number, ElfSection>();
  private readonly shared = new Map<number, ElfSection>();
  /** The `.nv.info` sections lie side by side, so one read loads them all. */
  private readonly loaded: Fields;
  private readonly loadedFrom: number;

  /** `count` is told the size of each section that is read. */
  constructor(
    elf: ElfFile,
    private readonly count: (bytes: number) => void,
  ) {
    let start = elf.region.size;
    let end = 0;
    for (const section of elf.sections) {
      if (section.type === SECTION_TYPE.info) {
        this.info.set(section.info, section);
        start = Math.min(start, section.offset);
        end = Math.max(end, section.offset + section.size);
      } else if (section.flags & Elf.SHF_WRITE && elf.sectionNameStartsWith(section, ".nv.shared.")) {
        // Usually NOBITS, but kernels written in assembly have PROGBITS, and relocatable ones a type of their own.
        this.shared.set(section.info, section);
      }
    }
    this.loaded = elf.region.fields(start, Math.max(end - start, 0), ".nv.info");
    this.loadedFrom = start;
  }

  attributes(codeSection: number): AttributeReader | undefined {
    const section = this.info.get(codeSection);
    if (!section) return undefined;
    this.count(section.size);
    const start = section.offset - this.loadedFrom;
    return new AttributeReader(this.loaded, start, start + section.size);
  }

  sharedBytes(codeSection: number): number {
    return this.shared.get(codeSection)?.size ?? 0;
  }
}
