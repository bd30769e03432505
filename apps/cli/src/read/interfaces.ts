// What host code must know of an image to launch its kernels.
import { readKernelArguments, readManagedValues } from "@gpu/amdgpu-baseinfo/code-object";
import { Elf, ElfFile } from "@gpu/binary";
import { readCubinKernels } from "@gpu/ptx-helpers";
import type { ImageInterface, KernelInterface } from "../records.js";
import { kernelsOf, variablesOf } from "./adapters.js";
import { ptxOf } from "./adapters/ptx.js";
import type { OpenImage } from "./payload.js";

async function signaturesOf(open: OpenImage): Promise<KernelInterface[]> {
  if (open.image.kind === "ptx") {
    return ptxOf(open).entries.flatMap(({ name, defined, parameters, sharedBytes }) =>
      defined ? { symbol: name, parameters, sharedBytes: sharedBytes ?? null } : [],
    );
  }
  if (open.image.kind === "cubin") {
    return readCubinKernels(open.data, { parameters: true }).map(({ symbol, parameters = [], sharedBytes }) => ({
      symbol,
      parameters,
      sharedBytes,
    }));
  }
  const lists = readKernelArguments(open.data);
  const kernels = (await kernelsOf(open)) ?? [];
  return kernels.map(({ symbol, sharedBytes }) => ({
    symbol,
    sharedBytes,
    parameters: lists.get(symbol)?.filter(({ kind }) => !kind.startsWith("hidden_")) ?? [],
  }));
}

/** For a cubin, PTX or a code object. */
export async function interfaceOf(open: OpenImage): Promise<ImageInterface> {
  const { image, data } = open;
  const values = image.kind === "code-object" ? readManagedValues(data) : undefined;
  return {
    image,
    bytes: data.copyTo(new Uint8Array(data.size)),
    relocatable: image.kind !== "ptx" && new ElfFile(data).type === Elf.ET_REL,
    kernels: await signaturesOf(open),
    variables: (await variablesOf(open)).map((variable) => ({
      ...variable,
      initialValue: values?.get(variable.symbol),
    })),
  };
}
