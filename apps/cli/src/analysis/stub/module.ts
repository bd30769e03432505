// Several targets' images of one source, as the one module that the runtime registers.
import { groupBy, writeBundle } from "@gpu/binary";
import { parseTarget, parseVersion } from "@gpu/cuda-version";
import { writeFatbin } from "@gpu/ptx-helpers";
import { UsageError } from "../../errors.js";
import type { ImageInterface, KernelInterface, Variable, Vendor } from "../../records.js";
import { nameOf } from "../names.js";
import { codeName, compareText } from "../select.js";

export interface PackedModule {
  readonly vendor: Vendor;
  readonly image: Uint8Array;
  readonly kernels: readonly KernelInterface[];
  readonly variables: readonly Variable[];
}

function label({ image }: ImageInterface): string {
  return `${image.path} (${codeName(image)})`;
}

function layoutOf({ parameters }: KernelInterface): string {
  return `(${parameters.map(({ size }) => size).join(", ")})`;
}

function checkEach(images: readonly ImageInterface[]): void {
  for (const own of images) {
    if (own.relocatable)
      throw new UsageError(
        `${label(own)} is relocatable device code, which the runtime cannot load. Link it first, or build it without -rdc`,
      );
    const handle = own.variables.find(({ bytes }) => bytes === null);
    if (handle)
      throw new UsageError(
        `${label(own)} has the ${handle.kind} reference ${handle.symbol}, whose shape only its source tells. Use a texture or surface object`,
      );
  }
  for (const [first, second] of groupBy(images, ({ image }) => codeName(image)).values()) {
    if (second)
      throw new UsageError(
        `${label(first)} and ${label(second)} are for the same target, so the driver would load only one. Make a glue file for each source`,
      );
  }
}

function checkAgreement(first: ImageInterface, other: ImageInterface): void {
  const both = `${label(first)} and ${label(other)}`;
  if (first.image.vendor !== other.image.vendor)
    throw new UsageError(`${both} are for different vendors. Choose one with --target`);
  for (const [has, lacks] of [
    [first, other],
    [other, first],
  ] as const) {
    const layouts = new Map(lacks.kernels.map((kernel) => [kernel.symbol, layoutOf(kernel)]));
    for (const kernel of has.kernels) {
      const layout = layouts.get(kernel.symbol);
      if (layout === undefined)
        throw new UsageError(`${label(has)} has the kernel ${nameOf(kernel.symbol)}, and ${label(lacks)} does not`);
      if (layout !== layoutOf(kernel))
        throw new UsageError(
          `${both} disagree on the parameter sizes of ${nameOf(kernel.symbol)}: ${layoutOf(kernel)} and ${layout}`,
        );
    }
  }
}

/** An optimiser may drop an unused variable for one target, and then it cannot be registered. */
function commonVariables(images: readonly ImageInterface[]): Variable[] {
  const groups = groupBy(
    images.flatMap(({ variables }) => variables),
    ({ symbol }) => symbol,
  );
  return [...groups.values()].flatMap((copies) => {
    const [variable] = copies;
    if (copies.some(({ kind, bytes }) => kind !== variable.kind || bytes !== variable.bytes)) {
      throw new UsageError(`the images disagree on the size or the kind of the variable ${nameOf(variable.symbol)}`);
    }
    return copies.length === images.length ? variable : [];
  });
}

function pack(images: readonly ImageInterface[], vendor: Vendor): Uint8Array {
  if (vendor === "amd") {
    return writeBundle(
      images.map(({ image, bytes }) => ({
        id: `${image.version === "3" ? "hip" : "hipv4"}-amdgcn-amd-amdhsa--${image.target}`,
        bytes,
      })),
    );
  }
  return writeFatbin(
    images.map(({ image, bytes }) => {
      const { sm = 0, suffix = "" } = parseTarget(image.target) ?? {};
      return { bytes, sm, suffix, ptxVersion: image.kind === "ptx" ? parseVersion(image.version ?? "") : undefined };
    }),
  );
}

/** Throws unless the images agree with each other. */
export function packModule(images: readonly [ImageInterface, ...ImageInterface[]]): PackedModule {
  const [first, ...others] = images;
  checkEach(images);
  for (const other of others) checkAgreement(first, other);
  const bySymbol = (a: { symbol: string }, b: { symbol: string }): number => compareText(a.symbol, b.symbol);
  const kernels = Array.from(
    groupBy(
      images.flatMap((own) => own.kernels),
      ({ symbol }) => symbol,
    ).values(),
    (copies) => ({
      ...copies[0],
      sharedBytes: copies.some(({ sharedBytes }) => sharedBytes === null)
        ? null
        : Math.max(...copies.map(({ sharedBytes }) => sharedBytes ?? 0)),
    }),
  );
  const { vendor } = first.image;
  return {
    vendor,
    image: pack(images, vendor),
    kernels: kernels.sort(bySymbol),
    variables: commonVariables(images).sort(bySymbol),
  };
}
