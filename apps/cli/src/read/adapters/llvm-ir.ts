import type { Region } from "@gpu/binary";
import { type Module, readModule } from "@gpu/llvm-ir";
import type { Kernel, Variable } from "../../records.js";
import { identifyModule, irKernels, irVariables } from "../ir.js";
import { imageOf, type OpenImage, type Payload, textOf } from "../payload.js";

function moduleOf({ data, module }: OpenImage): Module {
  return module ?? readModule(textOf(data));
}

/** A file of IR tells what it is for only when it is read. One that is not for a GPU gives nothing. */
export function openFile(payload: Payload, data: Region): OpenImage[] {
  const module = readModule(textOf(data));
  const identity = identifyModule(module);
  return identity ? [{ image: imageOf(payload, identity), data, module }] : [];
}

export function kernels(open: OpenImage): Kernel[] {
  return irKernels(moduleOf(open), open.image);
}

export function variables(open: OpenImage): Variable[] {
  return irVariables(moduleOf(open), open.image.vendor);
}
