export { type CodeObjectHeader, readCodeObjectHeader } from "./header.js";
export type { CodeObjectKernel } from "./kernel.js";
export { type KernelOptions, type MetadataReader, readCodeObjectKernels } from "./kernels.js";
export { readCodeObjectVariables, readManagedValues } from "./variables.js";
export { readKernelDescriptors } from "./descriptors.js";
export { type KernelArgument, readKernelArguments } from "./arguments.js";
export { readFunctionSizes } from "./symbols.js";
