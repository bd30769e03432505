import { alignUp } from "@gpu/binary";

export interface ParameterOptions {
  /** The architecture that the code will be compiled for, if not the one it names. It moves parameters aligned above 16. */
  readonly sm?: number | undefined;
}

/**
 * Where a kernel's parameters start in their constant bank. On these architectures ptxas aligns the address in the
 * bank, and on the others the offset, which differs for alignments above 16.
 */
const PARAMETER_BASES = [
  { first: 70, last: 89, base: 0x160 },
  { first: 90, last: 90, base: 0x210 },
];

export function parameterBase(sm: number): number {
  return PARAMETER_BASES.find(({ first, last }) => sm >= first && sm <= last)?.base ?? 0;
}

/** Where a parameter goes, after others that reach to `end`. */
export function parameterOffset(base: number, end: number, alignment: number): number {
  return alignUp(base + end, alignment) - base;
}
