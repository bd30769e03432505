// Puts both vendors' loader rules behind one question: what does this GPU do with this module?
import { selectCodeObject } from "@gpu/amdgpu-baseinfo";
import { parseTarget, parseVersion, selectImage, type Target, type Version } from "@gpu/cuda-version";
import { type Image, type ImageIdentity, isNative, type ReadImage, UNKNOWN_TARGET } from "../records.js";
import { remembered } from "../remembered.js";
import type { Gpu } from "./gpu.js";

/** An image of a file, or an item of an architecture list. */
export interface Code extends ImageIdentity, Pick<Image, "compression"> {}

/** The software under the GPU. What is not given is taken to be new enough. */
export interface Platform {
  /** The major number of NVIDIA's driver. */
  readonly driver?: number | undefined;
  readonly rocm?: Version | undefined;
}

type NvidiaSelection = ReturnType<
  typeof selectImage<{ target: Target; ptx?: Version | undefined; toolkit?: Version | undefined }>
>;
type AmdSelection = ReturnType<typeof selectCodeObject<{ target: string; codeObjectVersion?: number | undefined }>>;

export type Loading<C> = {
  readonly outcome: "native" | "jit" | "no" | "uncertain";
  /** What is loaded or, with another outcome, what came nearest. */
  readonly code: C | undefined;
} & (
  | { readonly vendor: "nvidia"; readonly detail: NvidiaSelection }
  | { readonly vendor: "amd"; readonly detail: AmdSelection }
);

/** Whether a driver can load it. IR must go through a linker first. */
export function isLoadable({ kind }: Pick<ImageIdentity, "kind">): boolean {
  return isNative(kind) || kind === "ptx" || kind === "spirv";
}

const parsedTarget = remembered((target) => parseTarget(target) ?? null);

export function nvidiaTargetOf({ target, kind }: ImageIdentity): Target | undefined {
  const parsed = parsedTarget(target);
  return parsed ? { sm: parsed.sm, suffix: parsed.suffix, kind: kind === "ptx" ? "compute" : "sm" } : undefined;
}

export function load<C extends Code>(
  module: readonly C[],
  gpu: Gpu,
  platform: Platform = {},
  toolkitOf: (code: C) => Version | undefined = () => undefined,
): Loading<C> {
  const own = module.filter((code) => code.vendor === gpu.vendor && isLoadable(code));
  if (gpu.vendor === "amd") {
    const images = own.map((code) => ({
      code,
      target: code.target,
      codeObjectVersion: Number(code.version) || undefined,
      compressed: code.compression !== null,
    }));
    const detail = selectCodeObject(images, gpu, platform.rocm);
    return { vendor: "amd", outcome: detail.outcome, code: detail.image?.code, detail };
  }
  const images = own.flatMap((code) => {
    const target = nvidiaTargetOf(code);
    const ptx = code.kind === "ptx" && code.version !== null ? parseVersion(code.version) : undefined;
    return target ? { code, target, ptx, toolkit: toolkitOf(code), zstd: code.compression === "zstd" } : [];
  });
  const detail = selectImage(images, gpu.sm, platform.driver);
  return { vendor: "nvidia", outcome: detail.outcome, code: detail.image?.code, detail };
}

/** What LLVM IR would become if it were compiled as it stands. */
function onceCompiled(image: Image): Image {
  return image.kind === "llvm-ir" ? { ...image, kind: image.vendor === "nvidia" ? "ptx" : "code-object" } : image;
}

/** Which images a command lists the kernels of. */
export interface ImageChoice {
  readonly matches: (image: ImageIdentity) => boolean;
  /** Only what this GPU would load. */
  readonly gpu?: Gpu | undefined;
  /** Also PTX that stands beside native code. */
  readonly ptx?: boolean | undefined;
}

/** PTX takes long to read and has no final figures, so native code goes before it. */
export function chooseImages(module: readonly ReadImage[], { matches, gpu, ptx }: ImageChoice): ReadImage[] {
  let candidates = module;
  if (gpu) {
    const images = module.map(({ image }) => image);
    const hasLoadable = images.some(isLoadable);
    const code = images.map((image) => (hasLoadable ? image : onceCompiled(image)));
    const loading = load(code, gpu);
    // Code that names no target is taken to be for the GPU that the user names.
    candidates = module.filter(
      ({ image }, index) =>
        (code[index] === loading.code && loading.outcome !== "no") ||
        (image.target === UNKNOWN_TARGET && image.vendor === gpu.vendor),
    );
  }
  const matching = candidates.filter(({ image }) => matches(image));
  const native = matching.filter(({ image }) => isNative(image.kind));
  return ptx || native.length === 0 ? matching : native;
}
