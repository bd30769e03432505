import { formatTarget, parseTarget } from "@gpu/cuda-version";
import { UsageError } from "../errors.js";
import type { ImageIdentity, Kernel } from "../records.js";
import { remembered } from "../remembered.js";
import { nameOf, templateOf } from "./names.js";

type Predicate<T> = (value: T) => boolean;

function targetMatcher(wanted: string): Predicate<ImageIdentity> {
  const parsed = parseTarget(wanted);
  if (!parsed) {
    const [processor, ...features] = wanted.toLowerCase().split(":");
    return ({ target }) => {
      const [own, ...ownFeatures] = target.split(":");
      return own === processor && features.every((feature) => ownFeatures.includes(feature));
    };
  }
  const name = formatTarget({ ...parsed, kind: "sm" });
  const kind = { sm: undefined, compute: "ptx", lto: "lto" }[parsed.kind];
  return (image) =>
    (image.target === name || image.target.replace(/[af]$/, "") === name) && image.kind === (kind ?? image.kind);
}

/** `sm_90` also takes `sm_90a`, `compute_90` takes only PTX, and `gfx90a` takes it with any features. */
export function matchesTargets(wanted: readonly string[] | undefined): Predicate<ImageIdentity> {
  const matchers = wanted?.map(targetMatcher);
  return (image) => matchers?.some((matches) => matches(image)) ?? true;
}

function textMatcher(filter: string): Predicate<string> {
  const pattern = /^\/(.+)\/$/.exec(filter)?.[1];
  if (pattern === undefined) return (text) => text.toLowerCase().includes(filter.toLowerCase());
  try {
    const expression = new RegExp(pattern, "i");
    return (text) => expression.test(text);
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

/** A filter is text, or a `/regular expression/`, to find in the name or the symbol, in any letter case. */
export function matchesFilters(filters: readonly string[] | undefined): Predicate<Kernel> {
  if (!filters) return () => true;
  const matchers = filters.map(textMatcher);
  const matchesSymbol = remembered((symbol) => matchers.some((matches) => matches(symbol) || matches(nameOf(symbol))));
  return ({ symbol }) => matchesSymbol(symbol);
}

/** The kernels that a name means: an exact match wins over one that merely contains it. */
export function kernelsNamed(kernels: readonly Kernel[], name: string): Kernel[] {
  const tests: Predicate<Kernel>[] = [
    ({ symbol }) => symbol === name,
    ({ symbol }) => nameOf(symbol) === name,
    ({ symbol }) => `::${templateOf(symbol)}`.endsWith(`::${name}`),
    matchesFilters([name]),
  ];
  for (const test of tests) {
    const matching = kernels.filter(test);
    if (matching.length > 0) return matching;
  }
  return [];
}

/** sm_90 before sm_100, and gfx908 before gfx90a before gfx1030. */
export function compareTargets(a: string, b: string): number {
  const key = (target: string): string =>
    target.replace(/(?<=^sm_|^compute_)\d+|(?<=^gfx)[\da-f]{3,}/, (number) => number.padStart(6, "0"));
  return compareText(key(a), key(b));
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function distinctTargets(images: readonly ImageIdentity[]): string[] {
  return [...new Set(images.map(({ target }) => target))].sort(compareTargets);
}

/** A target as nvcc spells it, which tells PTX from native code. */
export function codeName({ kind, target }: ImageIdentity): string {
  return kind === "ptx" ? target.replace(/^sm_/, "compute_") : target;
}

/** The reverse of `codeName`, as far as `--target` tells images apart. */
export function identityOf(name: string): ImageIdentity {
  if (name.startsWith("gfx")) return { vendor: "amd", kind: "code-object", target: name, version: null };
  const target = name.replace(/^compute_/, "sm_");
  return { vendor: "nvidia", kind: target === name ? "cubin" : "ptx", target, version: null };
}
