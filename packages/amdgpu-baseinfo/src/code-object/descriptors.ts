import type { ElfFile, Input, Region } from "@gpu/binary";
import { KERNEL_DESCRIPTOR_BYTES, type KernelDescriptor, readKernelDescriptor, WORDS } from "../descriptor/layout.js";
import { openCodeObject } from "./header.js";
import { kernelDescribedBy } from "./kernel.js";
import { dataOf, readDataSymbols } from "./symbols.js";

const WHAT = "kernel descriptor";
const RSRC1_WGP_MODE = 1 << 29;

/** Each kernel's descriptor in the file. */
function findDescriptors(elf: ElfFile): { symbol: string; data: Region }[] {
  return readDataSymbols(elf).flatMap((entry) => {
    const symbol = entry.size === KERNEL_DESCRIPTOR_BYTES ? kernelDescribedBy(entry.name) : undefined;
    return symbol === undefined ? [] : { symbol, data: dataOf(elf, entry, WHAT) };
  });
}

/** Each kernel's descriptor, by the kernel's symbol. Code object v2 has none. */
export function readKernelDescriptors(input: Input): Map<string, KernelDescriptor> {
  const descriptors = findDescriptors(openCodeObject(input));
  return new Map(descriptors.map(({ symbol, data }) => [symbol, readKernelDescriptor(data.bytes())]));
}

/** Whether each kernel runs in WGP mode, by the kernel's symbol. The bit has this meaning from gfx10 on. */
export function readWgpModes(elf: ElfFile): Map<string, boolean> {
  const descriptors = findDescriptors(elf);
  const modes = new Map<string, boolean>();
  if (descriptors.length === 0) return modes;
  // They lie side by side, so one read gets them all.
  const first = descriptors.reduce((least, { data }) => Math.min(least, data.start), Infinity);
  const last = descriptors.reduce((most, { data }) => Math.max(most, data.start), first);
  const span = elf.region.fields(first - elf.region.start, last - first + KERNEL_DESCRIPTOR_BYTES, WHAT);
  for (const { symbol, data } of descriptors) {
    modes.set(symbol, (span.u32(data.start - first + WORDS.computePgmRsrc1.at) & RSRC1_WGP_MODE) !== 0);
  }
  return modes;
}
