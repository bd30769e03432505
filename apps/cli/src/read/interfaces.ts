// What host code must know of an image to launch its kernels.
import { Elf, ElfFile } from "@gpu/binary";
import type { ImageInterface } from "../records.js";
import { adapterFor, variablesOf } from "./adapters.js";
import type { OpenImage } from "./payload.js";

/** For a cubin, PTX or a code object. */
export async function interfaceOf(open: OpenImage): Promise<ImageInterface> {
  const { image, data } = open;
  const adapter = await adapterFor(open);
  const values = adapter?.initialValues?.(open);
  return {
    image,
    bytes: data.copyTo(new Uint8Array(data.size)),
    relocatable: image.kind !== "ptx" && new ElfFile(data).type === Elf.ET_REL,
    kernels: (await adapter?.interfaces?.(open)) ?? [],
    variables: (await variablesOf(open)).map((variable) => ({
      ...variable,
      initialValue: values?.get(variable.symbol),
    })),
  };
}
