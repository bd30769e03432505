// The functions through which C reaches a variable on the device.
import type { GlobalOp, Value } from "../ir/ops.js";
import { INT, SIZE, VOID_POINTER } from "../ir/types.js";
import type { CIRGenFunction } from "./function.js";
import { GlueError } from "./glue-error.js";
import type { CIRGenModule, Parameter } from "./module.js";
import { CONST_POINTER, POINTERS } from "./runtime-api.js";

/** A variable of the image. */
export interface GlueVariable {
  readonly symbol: string;
  /** A C identifier, with which the names of its functions begin. */
  readonly identifier: string;
  readonly space: "device" | "constant" | "managed";
  readonly bytes: number;
  /** For a managed variable of HIP, whose runtime takes this from the host and not from the image. By default zeros. */
  readonly initialValue?: Uint8Array | undefined;
}

/** The numbers of `cudaMemcpyKind`, which HIP shares. */
const COPY = { hostToDevice: 1, deviceToHost: 2, inferred: 4 } as const;
const HIP_ERROR_INVALID_VALUE = 1;

export function emitAccessors(cgm: CIRGenModule, variable: GlueVariable): void {
  const { identifier, space, bytes } = variable;
  const shadow = emitShadow(cgm, variable);
  const define = (
    suffix: string,
    parameters: readonly Parameter[],
    summary: string,
  ): [cgf: CIRGenFunction, symbol: Value] => {
    const name = `${identifier}_${suffix}`;
    const cgf = cgm.defineFunction({ name, linkage: "external", returns: INT, parameters, summary });
    return [cgf, cgm.getCUDARuntime().emitVariableAddress(cgf, shadow)];
  };
  const subject = `the ${space} variable ${identifier}, which has ${bytes} bytes`;
  const count = { name: "bytes", type: SIZE };
  // HIP's table of symbols lacks managed variables, so their pointer is used as any other.
  const plainBytes = space === "managed" && cgm.language === "hip" ? bytes : undefined;

  emitAddress(
    ...define("address", [{ name: "address", type: POINTERS }], `Gives the address of ${subject}.`),
    variable,
  );
  const write = define("write", [{ name: "from", type: CONST_POINTER }, count], `Copies to the start of ${subject}.`);
  emitCopy(...write, "hostToDevice", plainBytes);
  const read = define("read", [{ name: "to", type: VOID_POINTER }, count], `Copies from the start of ${subject}.`);
  emitCopy(...read, "deviceToHost", plainBytes);
}

function emitShadow(cgm: CIRGenModule, { symbol, identifier, space, bytes, initialValue }: GlueVariable): GlobalOp {
  if (!Number.isSafeInteger(bytes) || bytes < 1)
    throw new GlueError(`the variable ${symbol} cannot have ${bytes} bytes`);
  if (initialValue && initialValue.length !== bytes) {
    throw new GlueError(`the variable ${symbol} has ${bytes} bytes, but its initial value has ${initialValue.length}`);
  }
  const type = { kind: "array", element: { kind: "builtin", name: "unsigned char" }, length: bytes } as const;
  // HIP wants a managed variable's alignment, which is not known: this is the most that a scalar of its size has.
  const alignment = [16, 8, 4, 2].find((step) => bytes % step === 0) ?? 1;
  const shadow = cgm.emitVariable({ kind: "variable", name: `${identifier}_shadow`, symbol, space, type, alignment });
  const firstValue = cgm.getCUDARuntime().getManagedFirstValue(shadow);
  if (firstValue && initialValue) firstValue.initializer = { kind: "bytes", bytes: initialValue };
  return shadow;
}

function emitAddress(cgf: CIRGenFunction, symbol: Value, { space }: GlueVariable): void {
  if (space === "managed") {
    // With a null pointer, the call below gives the reason why the runtime could not start.
    cgf.if(cgf.toBool(symbol), {
      then: () => {
        cgf.store(symbol, cgf.parameter(0));
        cgf.return(0);
      },
    });
  }
  cgf.return(cgf.askRuntime("getSymbolAddress", [cgf.parameter(0), symbol]));
}

/** With `plainBytes`, `symbol` is a plain pointer to that many bytes, whose end the runtime does not know. */
function emitCopy(
  cgf: CIRGenFunction,
  symbol: Value,
  direction: "hostToDevice" | "deviceToHost",
  plainBytes: number | undefined,
): void {
  const isWrite = direction === "hostToDevice";
  const count = cgf.parameter(1);
  const operands = isWrite ? [symbol, cgf.parameter(0), count] : [cgf.parameter(0), symbol, count];
  if (plainBytes === undefined) {
    cgf.return(cgf.askRuntime(isWrite ? "copyToSymbol" : "copyFromSymbol", [...operands, 0, COPY[direction]]));
    return;
  }
  cgf.if(cgf.compare("gt", count, plainBytes), {
    then: () => {
      cgf.return(HIP_ERROR_INVALID_VALUE);
    },
  });
  cgf.return(cgf.askRuntime("copy", [...operands, COPY.inferred]));
}
