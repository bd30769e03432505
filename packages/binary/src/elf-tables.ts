// The two tables of an ELF file that grow with it. A library has a million entries in them.
import { truncated } from "./errors.js";
import { type Fields, u64At } from "./source.js";

/** Field offsets for each class. CUDA wrote 32-bit cubins until version 11. */
export const LAYOUTS = {
  32: {
    isWide: false,
    header: { bytes: 52, phoff: 28, shoff: 32, flags: 36, phnum: 44, shnum: 48, shstrndx: 50 },
    section: { bytes: 40, flags: 8, address: 12, offset: 16, size: 20, link: 24, info: 28 },
    segment: { bytes: 32, offset: 4, size: 16 },
    symbol: { bytes: 16, value: 4, size: 8, info: 12, other: 13, section: 14 },
  },
  64: {
    isWide: true,
    header: { bytes: 64, phoff: 32, shoff: 40, flags: 48, phnum: 56, shnum: 60, shstrndx: 62 },
    section: { bytes: 64, flags: 8, address: 16, offset: 24, size: 32, link: 40, info: 44 },
    segment: { bytes: 56, offset: 8, size: 32 },
    symbol: { bytes: 24, value: 8, size: 16, info: 4, other: 5, section: 6 },
  },
} as const;

export type Layout = (typeof LAYOUTS)[32 | 64];

/** In place of a section's index that is too large for its field, and stands elsewhere. */
export const SHN_XINDEX = 0xffff;

export interface ElfSection {
  readonly index: number;
  /** Into the section names: see `ElfFile.sectionName`. */
  readonly nameOffset: number;
  readonly type: number;
  /** Signed, as a bit operator gives it. So is `info`, in whose top bits cubins keep a figure. */
  readonly flags: number;
  readonly address: number;
  readonly offset: number;
  readonly size: number;
  readonly link: number;
  readonly info: number;
}

export interface ElfSymbol {
  readonly index: number;
  /** Into the symbol names: see `ElfSymbolTable.name`. */
  readonly nameOffset: number;
  readonly type: number;
  readonly binding: number;
  readonly other: number;
  readonly section: number;
  readonly value: number;
  readonly size: number;
}

export function readSections({ view, size }: Fields, { section: layout, isWide }: Layout): ElfSection[] {
  const sections: ElfSection[] = [];
  const word = isWide ? u64At : u32At;
  for (let index = 0, at = 0; at < size; index++, at += layout.bytes) {
    sections.push({
      index,
      nameOffset: view.getUint32(at, true),
      type: view.getUint32(at + 4, true),
      flags: view.getInt32(at + layout.flags, true),
      address: word(view, at + layout.address),
      offset: word(view, at + layout.offset),
      size: word(view, at + layout.size),
      link: view.getUint32(at + layout.link, true),
      info: view.getInt32(at + layout.info, true),
    });
  }
  return sections;
}

export function readSymbols(
  { view, size, start }: Fields,
  { symbol: layout, isWide }: Layout,
  largeIndices: Fields | undefined,
  onlyType: number | undefined,
): ElfSymbol[] {
  const rest = size % layout.bytes;
  if (rest > 0) throw truncated("ELF symbol", start + size - rest, layout.bytes, rest);
  const symbols: ElfSymbol[] = [];
  const word = isWide ? u64At : u32At;
  for (let index = 0, at = 0; at < size; index++, at += layout.bytes) {
    const info = view.getUint8(at + layout.info);
    const type = info & 0xf;
    if (type !== (onlyType ?? type)) continue;
    const section = view.getUint16(at + layout.section, true);
    symbols.push({
      index,
      nameOffset: view.getUint32(at, true),
      type,
      binding: info >> 4,
      other: view.getUint8(at + layout.other),
      section: section === SHN_XINDEX && largeIndices ? largeIndices.u32(index * 4) : section,
      value: word(view, at + layout.value),
      size: word(view, at + layout.size),
    });
  }
  return symbols;
}

function u32At(view: DataView, offset: number): number {
  return view.getUint32(offset, true);
}
