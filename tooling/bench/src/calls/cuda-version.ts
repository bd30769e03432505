import {
  ARCHITECTURES,
  CudaVersion,
  maxVersionForOffloadArch,
  minVersionForOffloadArch,
  type ModuleImage,
  offloadArchs,
  readArchList,
  selectImage,
  TOOLKITS,
  toolkitTargets,
} from "@gpu/cuda-version";
import type { Call } from "./call.js";

const TOOLKIT = { major: 12, minor: 9 };
const COMMAND =
  "nvcc -O3 -std=c++17 -I include -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=[sm_90,compute_90] -c kernel.cu\n";

function reading(input: string, text: string): Call {
  return { name: "readArchList", input, prepare: () => () => readArchList(text) };
}

export const CALLS: readonly Call[] = [
  reading("a list of 5", "7.5;8.0;8.6;9.0a;12.0+PTX"),
  reading("a log of 2,000 nvcc commands, 260 kB", COMMAND.repeat(2000)),
  {
    name: "selectImage",
    input: "a cubin for each target of CUDA 12.9, on every GPU with every driver",
    prepare() {
      const images = toolkitTargets(TOOLKIT).map((target): ModuleImage => ({ target, toolkit: TOOLKIT }));
      return () => {
        const selections = ARCHITECTURES.flatMap(({ sm }) =>
          TOOLKITS.map(({ driverBranch }) => selectImage(images, sm, driverBranch)),
        );
        if (!selections.some(({ outcome }) => outcome === "native")) throw new Error("Nothing runs");
      };
    },
  },
  {
    name: "minVersionForOffloadArch, maxVersionForOffloadArch",
    input: "every architecture, 100 times",
    prepare() {
      const archs = Array.from({ length: 100 }, offloadArchs).flat();
      return () => {
        const versions = [...archs.map(minVersionForOffloadArch), ...archs.map(maxVersionForOffloadArch)];
        if (versions.includes(CudaVersion.UNKNOWN)) throw new Error("An architecture has no toolkit");
      };
    },
  },
];
