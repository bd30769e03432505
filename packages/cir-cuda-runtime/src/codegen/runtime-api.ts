// The functions of libcudart and libamdhip64 that host code calls.
import type { Language } from "../ir/ops.js";
import {
  CHAR,
  DIM3,
  type FunctionType,
  INT,
  type IrType,
  type PointerType,
  SIZE,
  VOID,
  VOID_POINTER,
} from "../ir/types.js";

export const CONST_POINTER: PointerType = { kind: "pointer", pointee: VOID, toConst: true };
/** `void **`: a list of arguments, an out-parameter, or the handle of a registered image. */
export const POINTERS: PointerType = { kind: "pointer", pointee: VOID_POINTER };
const PROCEDURE: FunctionType = { kind: "function", returns: VOID, parameters: [] };
const STRING: PointerType = { kind: "pointer", pointee: CHAR, toConst: true };
const ANY = VOID_POINTER;

interface Row {
  /** A star stands for `cuda` or `hip`. */
  readonly name: string;
  readonly returns: IrType;
  readonly parameters: readonly IrType[];
  /** What the name ends with where the default stream is the thread's own. */
  readonly perThread?: Readonly<Record<Language, string>>;
}

const LAUNCH = { cuda: "_ptsz", hip: "_spt" };
const COPY = { cuda: "_ptds", hip: "_spt" };

const FUNCTIONS = {
  pushConfiguration: { name: "__*PushCallConfiguration", returns: INT, parameters: [DIM3, DIM3, SIZE, ANY] },
  popConfiguration: { name: "__*PopCallConfiguration", returns: INT, parameters: [ANY, ANY, ANY, ANY] },
  launchKernel: {
    name: "*LaunchKernel",
    returns: INT,
    parameters: [CONST_POINTER, DIM3, DIM3, POINTERS, SIZE, ANY],
    perThread: LAUNCH,
  },
  configureCall: { name: "*ConfigureCall", returns: INT, parameters: [DIM3, DIM3, SIZE, ANY] },
  setupArgument: { name: "*SetupArgument", returns: INT, parameters: [CONST_POINTER, SIZE, SIZE] },
  cudaLaunch: { name: "cudaLaunch", returns: INT, parameters: [CONST_POINTER] },
  hipLaunch: { name: "hipLaunchByPtr", returns: INT, parameters: [CONST_POINTER] },
  setAttribute: { name: "*FuncSetAttribute", returns: INT, parameters: [CONST_POINTER, INT, INT] },
  getSymbolAddress: { name: "*GetSymbolAddress", returns: INT, parameters: [POINTERS, CONST_POINTER] },
  copy: { name: "*Memcpy", returns: INT, parameters: [ANY, CONST_POINTER, SIZE, INT], perThread: COPY },
  copyToSymbol: {
    name: "*MemcpyToSymbol",
    returns: INT,
    parameters: [CONST_POINTER, CONST_POINTER, SIZE, SIZE, INT],
    perThread: COPY,
  },
  copyFromSymbol: {
    name: "*MemcpyFromSymbol",
    returns: INT,
    parameters: [ANY, CONST_POINTER, SIZE, SIZE, INT],
    perThread: COPY,
  },
  registerImage: { name: "__*RegisterFatBinary", returns: POINTERS, parameters: [ANY] },
  registerImageEnd: { name: "__cudaRegisterFatBinaryEnd", returns: VOID, parameters: [POINTERS] },
  unregisterImage: { name: "__*UnregisterFatBinary", returns: VOID, parameters: [POINTERS] },
  registerFunction: {
    name: "__*RegisterFunction",
    returns: INT,
    parameters: [POINTERS, CONST_POINTER, STRING, STRING, INT, ANY, ANY, ANY, ANY, ANY],
  },
  registerVariable: {
    name: "__*RegisterVar",
    returns: VOID,
    parameters: [POINTERS, ANY, STRING, STRING, INT, SIZE, INT, INT],
  },
  cudaRegisterManaged: {
    name: "__cudaRegisterManagedVar",
    returns: VOID,
    parameters: [POINTERS, ANY, STRING, STRING, INT, SIZE, INT, INT],
  },
  hipRegisterManaged: {
    name: "__hipRegisterManagedVar",
    returns: VOID,
    parameters: [POINTERS, ANY, ANY, STRING, SIZE, INT],
  },
  registerSurface: { name: "__*RegisterSurface", returns: VOID, parameters: [POINTERS, ANY, STRING, STRING, INT, INT] },
  registerTexture: {
    name: "__*RegisterTexture",
    returns: VOID,
    parameters: [POINTERS, ANY, STRING, STRING, INT, INT, INT],
  },
  initModule: { name: "__cudaInitModule", returns: CHAR, parameters: [POINTERS] },
  atexit: { name: "atexit", returns: INT, parameters: [{ kind: "pointer", pointee: PROCEDURE }] },
} as const satisfies Record<string, Row>;

export type RuntimeFunction = keyof typeof FUNCTIONS;

export function describeRuntimeFunction(
  which: RuntimeFunction,
  language: Language,
  perThreadStream: boolean,
): { readonly name: string; readonly type: FunctionType } {
  const { name, returns, parameters, perThread }: Row = FUNCTIONS[which];
  const suffix = perThreadStream ? (perThread?.[language] ?? "") : "";
  return { name: name.replace("*", language) + suffix, type: { kind: "function", returns, parameters } };
}
