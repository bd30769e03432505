// What a verdict must know that headers do not tell, and the fewest images to open for it.
import { groupBy } from "@gpu/binary";
import { parseVersion, type Version } from "@gpu/cuda-version";
import { type Image, isNative, type ReadImage } from "../../records.js";
import { highest } from "../collections.js";
import type { Gpu } from "../gpu.js";
import { load, type Platform } from "../loading.js";
import type { CheckedCode } from "./verdict.js";

/** An image without kernels is smaller than this, unless it holds tables. Opening one costs next to nothing. */
const STUB_BYTES = 4096;

type Module = readonly ReadImage[];

function smallest(images: readonly ReadImage[]): ReadImage | undefined {
  return highest(images, ({ image }) => -image.bytes);
}

/** The cheapest image that shows the module's kernels. Some modules have mere stubs for some targets. */
function representative(module: Module): ReadImage | undefined {
  const native = module.filter(({ image }) => isNative(image.kind));
  const listable = native.length > 0 ? native : module.filter(({ image }) => image.kind === "ptx");
  return (
    smallest(listable.filter(({ image }) => image.bytes > STUB_BYTES)) ?? highest(listable, ({ image }) => image.bytes)
  );
}

/** Cubins that agree in all this are taken to come from one toolkit, so that one of them can speak for all. */
function origin({ image }: ReadImage, module: Module): string {
  const ptx = module.find((sibling) => sibling.image.kind === "ptx")?.image.version;
  return [image.path, image.section, image.version, image.compression, ptx].join("\0");
}

function cubinsByOrigin(modules: readonly Module[]): ReadImage[][] {
  const cubins = modules.flatMap((module) =>
    module.flatMap((read) => (read.image.kind === "cubin" ? { read, key: origin(read, module) } : [])),
  );
  return Array.from(groupBy(cubins, ({ key }) => key).values(), (group) => group.map(({ read }) => read));
}

function hasKernels(read: ReadImage | undefined): boolean {
  return (read?.kernels?.length ?? 0) > 0;
}

function wantedFor(modules: readonly Module[], gpu: Gpu, platform: Platform): (ReadImage | undefined)[] {
  const wanted: (ReadImage | undefined)[] = [];
  const loaded: ReadImage[] = [];
  for (const module of modules) {
    if (!module.some(({ image }) => image.vendor === gpu.vendor)) continue;
    const { outcome, code } = load(
      module.map(({ image }) => image),
      gpu,
      platform,
    );
    const chosen = outcome === "native" ? module.find(({ image }) => image === code) : undefined;
    if (chosen) loaded.push(chosen);
    if (chosen && chosen.image.bytes <= STUB_BYTES) wanted.push(chosen);
    if (!chosen || chosen.kernels?.length === 0) wanted.push(representative(module));
  }
  // One kernel that does load tells `partial` from `no`, and code from none.
  if (!loaded.some(hasKernels))
    wanted.push(smallest(loaded.filter(({ opened, image }) => !opened && image.bytes > STUB_BYTES)));
  return wanted;
}

/** The images to open next. A library that fully matches needs only a few small ones. */
export function imagesToOpen(modules: readonly Module[], gpus: readonly Gpu[], platform: Platform): Image[] {
  const wanted = gpus.flatMap((gpu) => wantedFor(modules, gpu, platform));
  if (gpus.some(({ vendor }) => vendor === "nvidia")) wanted.push(...cubinsByOrigin(modules).map(smallest));
  return wanted.flatMap((read) => read?.image ?? []);
}

/** The modules in the terms of a verdict. `toolkit` stands in where the cubins name none. */
export function checkedModules(modules: readonly Module[], toolkit: Version | undefined): CheckedCode[][] {
  const toolkits = new Map<ReadImage, Version | undefined>();
  for (const cubins of cubinsByOrigin(modules)) {
    const sample = cubins.find((read) => read.toolkit !== undefined)?.toolkit;
    for (const read of cubins) toolkits.set(read, parseVersion(read.toolkit ?? sample ?? "") ?? toolkit);
  }
  return modules.map((module) =>
    module.map((read) => {
      const { vendor, kind, target, version, compression } = read.image;
      return {
        vendor,
        kind,
        target,
        version,
        compression,
        toolkit: toolkits.get(read),
        symbols: read.kernels?.map(({ symbol }) => symbol),
      };
    }),
  );
}
