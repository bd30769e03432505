import { generateGlue, type GlueOptions, parseSignatures, printC, printLlvm } from "@gpu/cir-cuda-runtime";
import { fixtureBytes } from "@gpu/fixtures";
import { type CubinKernel, readCubinKernels, writeFatbin } from "@gpu/ptx-helpers";
import type { Call } from "./call.js";
import { nppifCubins } from "./cubins.js";
import { found } from "./found.js";

const SM = 90;

/** A cubin has no types, so each parameter is a struct of its size, as aligned as its offset allows. */
function signaturesOf(kernels: readonly CubinKernel[]): string {
  const structs = new Set<string>();
  const declarations = kernels.map(({ symbol, parameters = [] }) => {
    const types = parameters.map(({ size, offset }) => {
      const alignment = [16, 8, 4, 2].find((step) => size % step === 0 && offset % step === 0) ?? 1;
      const name = `Size${size}Align${alignment}`;
      structs.add(`struct alignas(${alignment}) ${name} { char bytes[${size}]; };`);
      return name;
    });
    return `${symbol}(${types.join(", ")});`;
  });
  return [...structs, ...declarations].join("\n");
}

function typedGlue(cubins: readonly Uint8Array[]): () => GlueOptions {
  const image = writeFatbin(cubins.map((bytes) => ({ bytes, sm: SM, suffix: "" })));
  const all = cubins.flatMap((bytes) => readCubinKernels(bytes, { parameters: true }));
  const kernels = [...new Map(all.map((kernel) => [kernel.symbol, kernel])).values()];
  const signatures = signaturesOf(kernels);
  return () => {
    const declarations = parseSignatures(signatures);
    return {
      language: "cuda",
      image,
      exportStubs: true,
      kernels: kernels.map(({ symbol, parameters = [] }, index) => ({
        symbol,
        identifier: `kernel${index}`,
        parameterSizes: parameters.map(({ size }) => size),
        parameterOffsets: parameters.map(({ offset }) => offset),
        declaration: declarations[index],
      })),
    };
  };
}

function nppifGlue(): () => GlueOptions {
  return typedGlue(nppifCubins().flatMap(({ sm, bytes }) => (sm === SM ? [bytes] : [])));
}

const LARGE = "nppif-12.3 for sm_90, 2,446 typed kernels in 36 MB";

export const CALLS: readonly Call[] = [
  {
    name: "parseSignatures, generateGlue, printC",
    input: "a cubin of 6 kernels",
    prepare() {
      const options = typedGlue([fixtureBytes("sample-sm_90.cubin")]);
      return () => found(printC(generateGlue(options()), { headerName: "glue.h" }).source);
    },
  },
  {
    name: "parseSignatures, generateGlue",
    input: LARGE,
    prepare() {
      const options = nppifGlue();
      return () => found(generateGlue(options()).symbols);
    },
  },
  {
    name: "printC",
    input: LARGE,
    prepare() {
      const module = generateGlue(nppifGlue()());
      return () => found(printC(module, { headerName: "glue.h" }).source);
    },
  },
  {
    name: "printLlvm",
    input: LARGE,
    prepare() {
      const module = generateGlue(nppifGlue()());
      return () => found(printLlvm(module, { triple: "x86_64-unknown-linux-gnu" }));
    },
  },
];
