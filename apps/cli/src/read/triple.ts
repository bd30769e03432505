import type { Vendor } from "../records.js";

export function vendorOfTriple(triple: string | undefined): Vendor | undefined {
  return triple?.startsWith("nvptx") ? "nvidia" : /^amdgcn|^spirv\d*-amd-/.test(triple ?? "") ? "amd" : undefined;
}
