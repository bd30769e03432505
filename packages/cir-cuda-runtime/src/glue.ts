import { emitAccessors, type GlueVariable } from "./codegen/accessors.js";
import { GlueError } from "./codegen/glue-error.js";
import { emitLaunchers, type GlueKernel } from "./codegen/launchers.js";
import { CIRGenModule, type CodeGenOptions } from "./codegen/module.js";
import { toIdentifier } from "./names.js";
import type { ModuleOp } from "./ir/ops.js";

export interface GlueOptions extends CodeGenOptions {
  readonly kernels: readonly GlueKernel[];
  readonly variables?: readonly GlueVariable[] | undefined;
  /** Also defines what clang's `<<<>>>` calls. A stub is named after its kernel, so a program can have only one of each. */
  readonly exportStubs?: boolean | undefined;
}

/** A verified module that embeds and registers an image, with C functions for its kernels and variables. */
export function generateGlue({ kernels, variables = [], exportStubs = false, ...options }: GlueOptions): ModuleOp {
  const symbols = new Set<string>();
  for (const { symbol, identifier } of [...kernels, ...variables]) {
    if (toIdentifier(identifier) !== identifier)
      throw new GlueError(`${JSON.stringify(identifier)} is no C identifier`);
    if (symbols.has(symbol)) throw new GlueError(`${symbol} is listed twice`);
    symbols.add(symbol);
  }
  const cgm = new CIRGenModule(options);
  for (const kernel of kernels) emitLaunchers(cgm, kernel, exportStubs);
  for (const variable of variables) emitAccessors(cgm, variable);
  return cgm.release();
}
