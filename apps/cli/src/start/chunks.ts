// Loads the command's code, which the build cuts into chunks so that a run reads only what it needs. Node's own
// `require` cannot be given bytecode, and compiling takes as long as all else in a short run.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

export const CHUNK_FOLDER = "chunks";

type Chunk = (require: (name: string) => unknown, exports: object, filename: string) => void;

/** Where a chunk's bytecode is. V8 ignores what another version wrote. */
export function cacheOf(path: string): string {
  return `${path}.cache`;
}

export function compileChunk(path: string, cachedData?: Buffer): Script {
  const source = `(function (require, exports, __filename) {${readFileSync(path, "utf8")}\n})`;
  return new Script(source, { filename: path, cachedData });
}

/** Each chunk sees the launcher as its own file, and so starts its threads through it. */
export function runChunks(launcher: string, scriptOf: (path: string) => Script): void {
  const requirePackage = createRequire(launcher);
  const loaded = new Map<string, object>();
  function load(name: string): unknown {
    if (!name.startsWith("./")) return requirePackage(name);
    let exports = loaded.get(name);
    if (!exports) {
      loaded.set(name, (exports = {}));
      (scriptOf(join(launcher, "..", CHUNK_FOLDER, name)).runInThisContext() as Chunk)(load, exports, launcher);
      // The bundler exports through getters, which slow each call between chunks. No module exports a variable that changes.
      loaded.set(name, (exports = { ...exports }));
    }
    return exports;
  }
  load("./main.cjs");
}
