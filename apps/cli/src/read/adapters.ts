// Each kind of image has an adapter to our records. Most inputs hold one kind, so each loads when it is first needed.
import type { ImageKind, Kernel, KernelInterface, Variable } from "../records.js";
import type { OpenImage } from "./payload.js";

interface Adapter {
  /** With `sized`, also the size of their code where that takes more reading. */
  kernels(open: OpenImage, sized: boolean): Kernel[] | Promise<Kernel[]>;
  variables(open: OpenImage): Variable[];
  interfaces?(open: OpenImage): KernelInterface[] | Promise<KernelInterface[]>;
  initialValues?(open: OpenImage): ReadonlyMap<string, Uint8Array>;
  toolkit?(open: OpenImage): string | undefined;
}

const LOADERS: Partial<Record<ImageKind, () => Promise<Adapter>>> = {
  cubin: () => import("./adapters/cubin.js"),
  "code-object": () => import("./adapters/code-object.js"),
  ptx: () => import("./adapters/ptx.js"),
  "llvm-ir": () => import("./adapters/llvm-ir.js"),
};

/** String literals, tables of the math library, and markers. */
const COMPILER_MADE =
  /^($|\$|\.|llvm\.|__hip_cuid_|__cudart_|__const[.$]|__unnamed_|__oclc_|__ocmltbl_|__PRETTY_FUNCTION__|__func__|(thread|block)Idx$|(block|grid)Dim$)/;

const adapters: Partial<Record<ImageKind, Promise<Adapter> | undefined>> = {};

export function adapterFor({ image: { kind } }: OpenImage): Promise<Adapter> | undefined {
  return (adapters[kind] ??= LOADERS[kind]?.());
}

/** Undefined for a kind of image whose kernels we cannot list. */
export async function kernelsOf(open: OpenImage, sized = false): Promise<Kernel[] | undefined> {
  return (await adapterFor(open))?.kernels(open, sized);
}

/** The variables that an image's source declares. */
export async function variablesOf(open: OpenImage): Promise<Variable[]> {
  return (await adapterFor(open))?.variables(open).filter(({ symbol }) => !COMPILER_MADE.test(symbol)) ?? [];
}

/** The release that built an image, where it tells. */
export async function toolkitOf(open: OpenImage): Promise<string | undefined> {
  return (await adapterFor(open))?.toolkit?.(open);
}
