import { availableParallelism } from "node:os";
import { Region } from "@gpu/binary";
import { CudaComputeCapability, parseTarget } from "@gpu/cuda-version";
import { type Diagnostic, PtxasError } from "@gpu/ptx-helpers";
import { assemblePtx, type AssembleOptions } from "@gpu/ptx-helpers/node";
import pLimit from "p-limit";
import type { Image, Kernel, Place } from "../records.js";
import { kernelsOf } from "./adapters.js";
import { spillsOf } from "./log-kernels.js";

export interface Assembled {
  readonly cubin: Uint8Array;
  readonly target: string;
  /** From the cubin, but with spills from the log: that has them in bytes, and for every toolkit. */
  readonly kernels: readonly Kernel[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Assembles one PTX file for one GPU, as often as asked, with a few runs at a time. */
export class Assembler {
  private readonly limit: ReturnType<typeof pLimit>;

  constructor(
    private readonly ptx: Uint8Array,
    private readonly place: Place,
    private readonly target: string,
    private readonly options: AssembleOptions & { readonly jobs?: number | undefined },
  ) {
    this.limit = pLimit(options.jobs ?? availableParallelism());
  }

  async run(variation: Pick<AssembleOptions, "maxRegisters" | "entries"> = {}): Promise<Assembled | PtxasError> {
    const { sm = 0, suffix = "" } = parseTarget(this.target) ?? {};
    const options = { ...this.options, ...variation, suffix: suffix || undefined };
    const assembly = await this.limit(() => assemblePtx(this.ptx, CudaComputeCapability.fromSm(sm), options));
    if (assembly instanceof PtxasError) return assembly;
    const { cubin, target, log } = assembly;
    const sizes = { offset: 0, compression: null, storedBytes: cubin.length, bytes: cubin.length };
    const image: Image = { ...this.place, ...sizes, vendor: "nvidia", kind: "cubin", target, version: null };
    const kernels = (await kernelsOf({ image, data: Region.of(cubin) })) ?? [];
    const logged = new Map(log.functions.map((entry) => [entry.symbol, spillsOf(entry)]));
    return {
      cubin,
      target,
      diagnostics: log.diagnostics,
      kernels: kernels.map((kernel) => ({ ...kernel, spills: logged.get(kernel.symbol) ?? null })),
    };
  }
}
