// Sizes past which IR is refused. Each is well above what real files need.

export const LIMITS = {
  /** Of types, constants and metadata. Real ones nest a few dozen deep, and one that holds itself would without end. */
  nesting: 500,
  /** LLVM's own limit on an integer type. */
  integerBits: 2 ** 23,
} as const;

export const BITCODE_LIMITS = {
  /** Of the file. */
  bytes: 2 ** 31 - 1,
  /** Of one abbreviation. A literal field takes no bits in a record, so this bounds the work for each bit. */
  abbreviationFields: 256,
  /** Of one record, other than constant data. */
  operands: 2 ** 25,
  /** Constants, function types and names are stored once, and cost a step for each of their parts at every use. */
  stepsPerByte: 16,
  freeSteps: 2 ** 24,
} as const;
