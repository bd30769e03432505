import { readFileSync } from "node:fs";
import { getOccupancy, getSubtarget } from "@gpu/amdgpu-baseinfo";
import { type CodeObjectKernel, readCodeObjectHeader, readCodeObjectKernels } from "@gpu/amdgpu-baseinfo/code-object";
import { parseRemarks } from "@gpu/amdgpu-baseinfo/remarks";
import { alignUp, readBundle, readHostSections, type Region } from "@gpu/binary";
import { fixtureBytes } from "@gpu/fixtures";
import { library } from "@gpu/toolchain";
import type { Call } from "./call.js";
import { found } from "./found.js";

const BUNDLE_ALIGNMENT = 4096;

function rocsparseObjects(): Region[] {
  const sections = readHostSections(readFileSync(library("rocsparse-5.3")));
  const bundles = sections.find(({ name }) => name === ".hip_fatbin")?.data;
  const objects: Region[] = [];
  for (let at = 0; bundles && at < bundles.size;) {
    const { size, entries } = readBundle(bundles.rest(at, "bundle"));
    objects.push(...entries.flatMap(({ target, data }) => (target ? data : [])));
    at = alignUp(at + size + 1, BUNDLE_ALIGNMENT);
  }
  return objects;
}

/** What clang prints for a kernel at that line. */
function remarkLines(kernel: CodeObjectKernel, line: number): string[] {
  const remarks = {
    "Function Name": kernel.symbol,
    "    TotalSGPRs": kernel.sgprs,
    "    VGPRs": kernel.vgprs,
    "    ScratchSize [bytes/lane]": kernel.scratchBytes,
    "    Dynamic Stack": "False",
    "    Occupancy [waves/SIMD]": 8,
    "    SGPRs Spill": kernel.sgprSpills,
    "    VGPRs Spill": kernel.vgprSpills,
    "    LDS Size [bytes/block]": kernel.ldsBytes,
  };
  return Object.entries(remarks).map(
    ([label, value]) => `kernels.h:${line}:1: remark: ${label}: ${value ?? 0} [-Rpass-analysis=kernel-resource-usage]`,
  );
}

export const CALLS: readonly Call[] = [
  {
    name: "readCodeObjectKernels",
    input: "a code object of 6 kernels",
    prepare() {
      const object = fixtureBytes("sample-gfx90a.hsaco");
      return () => found(readCodeObjectKernels(object));
    },
  },
  {
    name: "readCodeObjectKernels",
    input: "rocsparse-5.3, 777 code objects of 88,137 kernels",
    prepare() {
      const objects = rocsparseObjects();
      return () => found(objects.flatMap((object) => readCodeObjectKernels(object)));
    },
  },
  {
    name: "getSubtarget, getOccupancy",
    input: "rocsparse-5.3, 777 subtargets and 88,137 kernels",
    prepare() {
      const objects = rocsparseObjects().map((object) => ({
        processor: readCodeObjectHeader(object).target.replace(/:.*/, ""),
        launches: readCodeObjectKernels(object).map(({ maxThreads = 256, vgprs = 0, sgprs, ldsBytes = 0 }) => {
          return { threads: maxThreads, vgprs, sgprs, ldsBytes };
        }),
      }));
      return () =>
        found(
          objects.flatMap(({ processor, launches }) => {
            const subtarget = getSubtarget(processor);
            return launches.map((launch) => getOccupancy(subtarget, launch));
          }),
        );
    },
  },
  {
    name: "parseRemarks",
    input: "a log written from rocsparse-5.3's kernels, 82 MB",
    prepare() {
      const log = rocsparseObjects()
        .flatMap((object) => readCodeObjectKernels(object).flatMap(remarkLines))
        .join("\n");
      return () => found(parseRemarks(log).functions);
    },
  },
];
