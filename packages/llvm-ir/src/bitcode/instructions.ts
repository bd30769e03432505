/**
 * Where the record of an instruction holds values, as far as they can be globals. One letter stands for one operand:
 * - `v` a value, counted back from the next number to be given
 * - `t` the same, followed by its type if it is not defined yet
 * - `s` the same as `v`, with a sign in the lowest bit
 * - `a` a value by its own number
 * - `_` anything else
 */
export interface Layout {
  readonly operands: string;
  /** Follows `operands` for as long as the record lasts. */
  readonly repeated: string;
  /** Whether its result takes a number. */
  readonly hasResult: boolean;
  /** Whether `operands` has an `a`. */
  readonly hasAbsolute: boolean;
  /** Text starts with the operand that the record has last. */
  readonly startsWithLast: boolean;
}

/** The letters by their character codes, which are faster to compare. */
export const Letter = { value: 0x76, typed: 0x74, signed: 0x73, absolute: 0x61, other: 0x5f } as const;

/** All are made here, and none by spreading, so that they have one shape to V8. */
function layout(operands: string, repeated: string, hasResult: boolean, startsWithLast: boolean): Layout {
  return { operands, repeated, hasResult, hasAbsolute: operands.includes("a"), startsWithLast };
}

function result(operands: string, repeated = ""): Layout {
  return layout(operands, repeated, true, false);
}

function effect(operands: string, repeated = ""): Layout {
  return layout(operands, repeated, false, false);
}

function rotated({ operands, repeated, hasResult }: Layout): Layout {
  return layout(operands, repeated, hasResult, true);
}

export const FunctionCode = { invoke: 13, call: 34, operandBundle: 55, callBr: 57 } as const;

export const OPERAND_BUNDLE = effect("_", "t");

/** Records of a function that are no instructions: its count of blocks, users of its labels, and debug information. */
export const REMARKS: ReadonlySet<number> = new Set([1, 33, 35, 60, 61, 62, 63, 64, 65, 66]);

/** By code, every instruction but the calls. */
export const LAYOUTS: Readonly<Record<number, Layout>> = {
  2: result("tv"), // binary operators
  3: result("t"), // casts
  4: result("", "t"), // getelementptr, before LLVM 3.7
  5: rotated(result("tvv")), // select, on a scalar
  6: result("tv"), // extractelement
  7: result("tvv"), // insertelement
  8: result("tv"), // shufflevector
  9: result("tv"), // icmp, fcmp, on scalars
  10: effect("", "t"), // ret
  11: effect("", "__v"), // br
  12: effect("_v"), // switch
  15: effect(""), // unreachable
  16: result("_", "s_"), // phi
  19: result("__a"), // alloca
  20: result("t"), // load
  23: result("_v"), // va_arg
  24: rotated(effect("tv")), // store, before LLVM 3.7
  26: result("t"), // extractvalue
  27: result("tv"), // insertvalue
  28: result("tv"), // icmp, fcmp
  29: rotated(result("tvv")), // select
  30: result("", "t"), // getelementptr inbounds, before LLVM 3.7
  31: effect("_v"), // indirectbr
  36: effect(""), // fence
  37: result("tvv"), // cmpxchg, before LLVM 3.7
  38: result("tv"), // atomicrmw, before LLVM 13
  39: effect("v"), // resume
  40: result("_t__", "_t"), // landingpad, before LLVM 3.7
  41: result("t"), // load atomic
  42: rotated(effect("tv")), // store atomic, before LLVM 3.7
  43: result("__", "t"), // getelementptr
  44: rotated(effect("tv")), // store
  45: rotated(effect("tv")), // store atomic
  46: result("ttv"), // cmpxchg
  47: result("___", "_t"), // landingpad
  48: effect(""), // cleanupret
  49: effect(""), // catchret
  50: result("__", "t"), // catchpad
  51: result("__", "t"), // cleanuppad
  52: result(""), // catchswitch
  56: result("t"), // fneg
  58: result("t"), // freeze
  59: result("tv"), // atomicrmw
};
