import { malformed } from "./errors.js";
import { LIMITS } from "./limits.js";
import { Fields, hasMagic, type Input, Region } from "./source.js";

export const OFFLOAD_BINARY_MAGIC = "\x10\xff\x10\xad";

const HEADER = { bytes: 32, version: 4, size: 8, entryOffset: 16 };
const ENTRY = { bytes: 40, stringsOffset: 8, stringCount: 16, imageOffset: 24, imageSize: 32 };
const WHAT = "offload binary";

/** One image in the container of clang's new offload driver. A `.llvm.offloading` section is a row of them. */
export interface OffloadBinary {
  readonly size: number;
  readonly triple: string | undefined;
  /** Such as `sm_80` or `gfx90a`. */
  readonly arch: string | undefined;
  readonly data: Region;
}

/** Reads the headers of the offload binary at the start of `input`. */
export function readOffloadBinary(input: Input): OffloadBinary {
  const outer = Region.of(input);
  const header = outer.fields(0, HEADER.bytes, WHAT);
  if (!hasMagic(header.bytes, OFFLOAD_BINARY_MAGIC)) throw malformed(WHAT, outer.start, "has the wrong magic number");
  const version = header.u32(HEADER.version);
  if (version !== 1) throw malformed(WHAT, outer.start, `has version ${version}; only version 1 is known`);
  const region = outer.slice(0, header.u64(HEADER.size), WHAT);
  const entry = region.fields(header.u64(HEADER.entryOffset), ENTRY.bytes, "offload entry");
  const pairs = region.fields(entry.u64(ENTRY.stringsOffset), entry.u64(ENTRY.stringCount) * 16, "offload strings");
  const text = (offset: number): string => new Fields(region.peek(offset, LIMITS.labelBytes), offset, WHAT).text(0);
  const valueOf = (key: string): string | undefined => {
    for (let at = 0; at < pairs.size; at += 16) {
      if (hasMagic(region.peek(pairs.u64(at), key.length + 1), `${key}\0`)) return text(pairs.u64(at + 8));
    }
    return undefined;
  };
  return {
    size: region.size,
    triple: valueOf("triple"),
    arch: valueOf("arch"),
    data: region.slice(entry.u64(ENTRY.imageOffset), entry.u64(ENTRY.imageSize), "offload image"),
  };
}
