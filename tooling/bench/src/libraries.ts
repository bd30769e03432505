import { join } from "node:path";
import { condaPackage } from "@gpu/toolchain";

const TARGET_LIB = "targets/x86_64-linux/lib";

/** Libraries that the product was not built around, from the smallest to the largest. */
const FILES = {
  "nvjpeg-12.3": ["libnvjpeg=12.3.5.92", `${TARGET_LIB}/libnvjpeg.so.12.3.5.92`],
  "cusolverMg-11.6": ["libcusolver=11.6.1.9", `${TARGET_LIB}/libcusolverMg.so.11.6.1.9`],
  "nppif-12.3": ["libnpp=12.3.1.54", `${TARGET_LIB}/libnppif.so.12.3.1.54`],
  "cusolver-11.6": ["libcusolver=11.6.1.9", `${TARGET_LIB}/libcusolver.so.11.6.1.9`],
  "cusolver-10.3": ["cudatoolkit=10.2.89", "lib/libcusolver.so.10.3.0.89"],
  "cudnn_adv-9.10": ["libcudnn=9.10.2.21", "lib/libcudnn_adv.so.9.10.2"],
  "cudnn_engines-9.10": ["libcudnn=9.10.2.21", "lib/libcudnn_engines_precompiled.so.9.10.2"],
} as const;

export type OtherLibrary = keyof typeof FILES;

export const OTHER_LIBRARIES = Object.keys(FILES) as OtherLibrary[];

/** Downloads the library if need be. */
export function otherLibrary(name: OtherLibrary): string {
  const [spec, file] = FILES[name];
  return join(condaPackage(spec), file);
}
