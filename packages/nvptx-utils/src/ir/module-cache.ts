import type { Module } from "@gpu/llvm-ir";

/** For each module, what has been worked out so far, by the function that does so. */
const caches = new WeakMap<Module, Map<unknown, unknown>>();

/** The result of `compute`, which runs once for a module until its cache is cleared. */
export function cachedFor<T extends object>(module: Module, compute: (module: Module) => T): T {
  let cache = caches.get(module);
  if (!cache) caches.set(module, (cache = new Map<unknown, unknown>()));
  let result = cache.get(compute) as T | undefined;
  if (!result) cache.set(compute, (result = compute(module)));
  return result;
}

/** Needed only after changing a module: a cache goes away with its module. */
export function clearAnnotationCache(module: Module): void {
  caches.delete(module);
}
