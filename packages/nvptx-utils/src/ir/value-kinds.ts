// What kind of object a global or a parameter is.
import { isGlobalValue, type Value } from "@gpu/llvm-ir";
import { annotatedValues } from "./annotations.js";

function isMarkedGlobal(value: Value, property: string): boolean {
  return isGlobalValue(value) && annotatedValues(value, property).length > 0;
}

/** `first` is the number that the property gives to the first parameter. */
function isListedParameter(value: Value, property: string, first = 0): boolean {
  return value.kind === "argument" && annotatedValues(value.function, property).includes(value.index + first);
}

export function isTexture(value: Value): boolean {
  return isMarkedGlobal(value, "texture");
}

export function isSurface(value: Value): boolean {
  return isMarkedGlobal(value, "surface");
}

export function isManaged(value: Value): boolean {
  return isMarkedGlobal(value, "managed");
}

export function isSampler(value: Value): boolean {
  return isMarkedGlobal(value, "sampler") || isListedParameter(value, "sampler");
}

export function isImageReadOnly(value: Value): boolean {
  return isListedParameter(value, "rdoimage");
}

export function isImageWriteOnly(value: Value): boolean {
  return isListedParameter(value, "wroimage");
}

export function isImageReadWrite(value: Value): boolean {
  return isListedParameter(value, "rdwrimage");
}

export function isImage(value: Value): boolean {
  return isImageReadOnly(value) || isImageWriteOnly(value) || isImageReadWrite(value);
}

/** Only a `byval` parameter can be one. */
export function isParamGridConstant(value: Value): boolean {
  if (value.kind !== "argument" || !value.attributes.keywords.has("byval")) return false;
  return value.attributes.strings.has("nvvm.grid_constant") || isListedParameter(value, "grid_constant", 1);
}

/** Empty for a value that has no name. */
function handleName(value: Value): string {
  return isGlobalValue(value) || value.kind === "argument" ? value.name : "";
}

export { handleName as getSamplerName, handleName as getSurfaceName, handleName as getTextureName };
