import { NO_ATTRIBUTES } from "../model/attributes.js";
import type { Module } from "../model/module.js";
import type { FunctionType } from "../model/types.js";
import type { Function, Value } from "../model/values.js";
import { plainObject } from "./definitions.js";
import { type Signature, TextFunction } from "./globals.js";
import type { Names } from "./names.js";

/** LLVM lets text call an intrinsic that it does not declare. Returns their declarations, with the types of their calls. */
export function declareIntrinsics(names: Names, module: Module): Function[] {
  const types = new Map<Value, FunctionType>();
  const declared: Function[] = [];
  for (const [name, entry] of names.globals.entries) {
    if (entry.value || !name.startsWith("llvm.")) continue;
    const signature = (): Signature => {
      const valueType = types.get(intrinsic);
      if (!valueType) throw names.source.undefinedName(`@${name}`, entry.firstUse);
      const parameters = valueType.parameters.map((type) => ({ name: "", type, attributes: NO_ATTRIBUTES }));
      return { valueType, callingConvention: "ccc", returnAttributes: NO_ATTRIBUTES, parameters };
    };
    const head = { names, offset: entry.firstUse, module, name, linkage: "external", visibility: "default" } as const;
    const intrinsic: Function = new TextFunction(head, plainObject(true), signature, undefined);
    entry.value = intrinsic;
    declared.push(intrinsic);
  }
  names.globals.checkDefined();
  if (declared.length > 0)
    for (const { calls } of module.functions) for (const call of calls) types.set(call.callee, call.functionType);
  return declared;
}
