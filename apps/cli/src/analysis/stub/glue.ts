import { generateGlue, type KernelDecl, type ModuleOp } from "@gpu/cir-cuda-runtime";
import { parseVersion } from "@gpu/cuda-version";
import { nameOf } from "../names.js";
import { identifiersFor } from "./identifiers.js";
import type { PackedModule } from "./module.js";
import type { TritonLaunch } from "./triton.js";

const SPACES = { global: "device", constant: "constant", managed: "managed" } as const;

/** A kernel or a variable, and the C functions for it. */
export interface Entry {
  readonly name: string;
  readonly symbol: string;
  readonly identifier: string;
  readonly functions: readonly string[];
}

export interface Glue {
  readonly code: ModuleOp;
  /** The kernels, and then the variables. */
  readonly entries: readonly Entry[];
}

interface GlueOptions {
  /** By symbol. */
  readonly declarations: ReadonlyMap<string, KernelDecl>;
  readonly triton: TritonLaunch | undefined;
  readonly cuda: string | undefined;
  readonly prefix: string | undefined;
  readonly perThreadStream: boolean | undefined;
}

export function glueFor(module: PackedModule, options: GlueOptions): Glue {
  const { declarations, triton, cuda, prefix = "", perThreadStream } = options;
  const identifiers = identifiersFor([...module.kernels, ...module.variables].map(({ symbol }) => symbol));
  const identifierOf = (symbol: string): string => prefix + (identifiers.get(symbol) ?? "");
  const code = generateGlue({
    language: module.vendor === "amd" ? "hip" : "cuda",
    cudaVersion: parseVersion(cuda ?? ""),
    perThreadStream,
    image: module.image,
    // A stub's name cannot take the prefix.
    exportStubs: prefix === "",
    kernels: module.kernels.map(({ symbol, parameters, sharedBytes }) => ({
      symbol,
      identifier: identifierOf(symbol),
      parameterSizes: parameters.map(({ size }) => size),
      parameterOffsets: parameters.map(({ offset }) => offset),
      staticSharedBytes: sharedBytes ?? undefined,
      declaration: declarations.get(symbol),
      preset: symbol === triton?.symbol ? triton : undefined,
    })),
    variables: module.variables.flatMap(({ symbol, kind, bytes, initialValue }) =>
      bytes && (kind === "global" || kind === "constant" || kind === "managed")
        ? { symbol, identifier: identifierOf(symbol), space: SPACES[kind], bytes, initialValue }
        : [],
    ),
  });
  const exported = new Set(code.symbols.flatMap(({ name, summary }) => (summary ? name : [])));
  const entry = (symbol: string, suffixes: readonly string[]): Entry => {
    const identifier = identifierOf(symbol);
    const functions = suffixes.map((suffix) => `${identifier}_${suffix}`).filter((name) => exported.has(name));
    return { name: nameOf(symbol), symbol, identifier, functions };
  };
  const entries = [
    ...module.kernels.map(({ symbol }) => entry(symbol, ["launch", "launch_args", "run", "run_args"])),
    ...module.variables.map(({ symbol }) => entry(symbol, ["address", "read", "write"])),
  ];
  return { code, entries };
}
