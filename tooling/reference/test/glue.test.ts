import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateGlue, type GlueOptions, layoutOf, parseSignatures, printC, printLlvm } from "@gpu/cir-cuda-runtime";
import { parseVersion } from "@gpu/cuda-version";
import { fixtureBytes, fixturePath } from "@gpu/fixtures";
import * as toolchain from "@gpu/toolchain";
import { beforeAll, describe, expect, test } from "vitest";
import { declarationOf, parameterList, randomKernels } from "./glue-sources.js";

const { attempt, cudaToolkit, cuobjdump, debianFiles, installDebianPackages, llvmTool, run } = toolchain;

const cwd = toolchain.scratchFolder();
const sh = (program: string, ...args: string[]) => run(program, args, { cwd });
const clang = (...args: string[]) => sh(llvmTool("clang"), ...args);
const write = (name: string, ...lines: string[]) => writeFileSync(join(cwd, name), `${lines.join("\n")}\n`);
const cuda = (folder: string) => join(cudaToolkit(), "targets", "x86_64-linux", folder);

const STRICT = ["-Wall", "-Wextra", "-Werror"];
const IMAGES = { cuda: "tiny-plain.fatbin", hip: "tiny.bundle" };
const { records, kernels } = randomKernels(26);
const launches = kernels.map(({ name, parameters }, index) => ({
  name,
  configuration: `dim3{${index + 1}, 2, 3}, dim3{4, 5, ${index + 6}}, ${index * 8}, (Stream)${index * 16}`,
  args: parameters.map(({ value }) => value()),
}));
const main = (calls: string[]) => `int main() {\n${calls.join("\n")}\n}`;

function glueOptions(language: "cuda" | "hip"): GlueOptions {
  return {
    language,
    image: fixtureBytes(IMAGES[language]),
    exportStubs: true,
    kernels: kernels.map((kernel) => {
      const fields = kernel.parameters.map(({ ir }) => ({ name: "", type: ir }));
      return {
        symbol: kernel.name,
        identifier: kernel.name,
        parameterSizes: fields.map(({ type }) => layoutOf(type).size),
        parameterOffsets: layoutOf({ kind: "record", name: "", fields }).offsets,
        declaration: declarationOf(kernel),
      };
    }),
    variables: [
      { symbol: "counter", identifier: "counter", space: "device", bytes: 4 },
      { symbol: "table", identifier: "table", space: "constant", bytes: 40 },
      ...(language === "hip" ? [{ symbol: "total", identifier: "total", space: "managed", bytes: 16 } as const] : []),
    ],
  };
}

/** Writes `glue.c`, `glue.h` and `glue.ll` in a new folder. */
function writeGlue(folder: string, options: GlueOptions): void {
  const module = generateGlue(options);
  const { source, header } = printC(module, { headerName: "glue.h" });
  mkdirSync(join(cwd, folder));
  write(`${folder}/glue.c`, source);
  write(`${folder}/glue.h`, header);
  write(`${folder}/glue.ll`, printLlvm(module, { triple: "x86_64-pc-linux-gnu" }));
}

function trace(...objects: string[]): string[] {
  sh("gcc", ...objects, "runtime.o", "-o", "program");
  return sh("./program").trimEnd().split("\n");
}

/** The launches alone, whichever call made them. */
function launchesIn(lines: string[]): string[] {
  return lines.flatMap((line) => line.split(": launch ").slice(1));
}

beforeAll(() => {
  installDebianPackages("g++");
  const table = kernels.map((kernel) => `{"${kernel.name}", printArguments<${parameterList(kernel)}>},`);
  write("kernels.inc", records, "static const Kernel KERNELS[] = {", ...table, "};");
  sh("g++", "-c", "-I.", fileURLToPath(new URL("../probes/recording-runtime.cpp", import.meta.url)), "-o", "runtime.o");

  const runtime = ["cuda", "hip"].flatMap((prefix) => [
    `int ${prefix}ConfigureCall(dim3, dim3, size_t, Stream), __${prefix}PushCallConfiguration(dim3, dim3, size_t, Stream);`,
    `int ${prefix}SetupArgument(const void *, size_t, size_t);`,
  ]);
  const launchers = ["cudaLaunchKernel", "cudaLaunchKernel_ptsz", "hipLaunchKernel", "hipLaunchKernel_spt"];
  write(
    "tiny.h",
    ...["global", "device", "constant", "managed"].map((name) => `#define __${name}__ __attribute__((${name}))`),
    "typedef unsigned long size_t; typedef void *Stream; struct dim3 { unsigned x, y, z; };",
    'extern "C" {',
    ...runtime,
    ...launchers.map((name) => `int ${name}(const void *, dim3, dim3, void **, size_t, Stream);`),
    "int cudaLaunch(const void *), hipLaunchByPtr(const void *);",
    "}",
  );
  const heads = kernels.map((kernel) => `extern "C" __global__ void ${kernel.name}(${parameterList(kernel)})`);
  const variables =
    "__device__ int counter; __constant__ float table[10];\n#if __HIP__\n__managed__ __int128 total;\n#endif";
  write("records.h", "#pragma once", records);
  write("kernels.cu", '#include "records.h"', ...heads.map((head) => `${head} {}`), variables);
  const chevrons = launches.map(
    ({ name, configuration, args }) => `${name}<<<${configuration}>>>(${args.join(", ")});`,
  );
  write("chevrons.cu", '#include "records.h"', ...heads.map((head) => `${head};`), main(chevrons));
  // In HIP, <<<>>> finds the stub through a global with the kernel's name, which our glue keeps to itself.
  write(
    "handles.c",
    ...kernels.map(({ name }) => `void __device_stub__${name}(); void *${name} = __device_stub__${name};`),
  );
  sh("gcc", "-c", "handles.c");
  const typed = launches.map(
    ({ name, configuration, args }) => `${name}_launch(${[configuration, ...args].join(", ")});`,
  );
  write("typed.cpp", '#include "glue.h"', "typedef void *Stream;", main(typed));
});

describe.each([
  { name: "CUDA 9.1", version: "9.1", call: "cudaLaunch" },
  { name: "CUDA 9.2", version: "9.2", call: "cudaLaunchKernel" },
  { name: "CUDA 10.1", version: "10.1", call: "cudaLaunchKernel" },
  { name: "CUDA 13", version: "13.0", call: "cudaLaunchKernel" },
  { name: "CUDA 13 with the per-thread stream", version: "13.0", call: "cudaLaunchKernel_ptsz" },
  { name: "HIP", call: "hipLaunchKernel" },
  { name: "HIP with the per-thread stream", call: "hipLaunchKernel_spt" },
  { name: "HIP with the legacy launch", call: "hipLaunchByPtr" },
])("$name", ({ version, call }) => {
  const language = version ? "cuda" : "hip";
  const [perThreadStream, hipLegacyLaunch] = [call.includes("_"), call === "hipLaunchByPtr"];
  const folder = `${call}${version ?? ""}`;
  let theirs: string[];

  beforeAll(() => {
    const flags = [
      ...["-cc1", "-triple", "x86_64-pc-linux-gnu", "-emit-obj", "-pic-level", "2", "-w", "-x", language],
      ...["-include", "tiny.h", "-fcuda-include-gpubinary", fixturePath(IMAGES[language])],
      ...(version ? [`-target-sdk-version=${version}`] : hipLegacyLaunch ? [] : ["-fhip-new-launch-api"]),
      ...(perThreadStream ? ["-fgpu-default-stream=per-thread"] : []),
    ];
    clang(...flags, "-cuid=a", "kernels.cu", "-o", "kernels.o");
    clang(...flags, "-cuid=b", "chevrons.cu", "-o", "chevrons.o");
    theirs = trace("chevrons.o", "kernels.o");
    expect(theirs.filter((line) => line.startsWith(`${call}: launch k`))).toHaveLength(kernels.length);

    const cudaVersion = version ? parseVersion(version) : undefined;
    writeGlue(folder, { ...glueOptions(language), cudaVersion, perThreadStream, hipLegacyLaunch });
    sh("g++", "-c", `-I${folder}`, "typed.cpp");
  });

  test.each([
    ["C", () => sh("gcc", "-std=c11", ...STRICT, "-c", `${folder}/glue.c`)],
    [
      "LLVM IR",
      () => sh(llvmTool("llc"), "-O0", "-relocation-model=pic", "-filetype=obj", `${folder}/glue.ll`, "-o", "glue.o"),
    ],
  ])("our %s makes clang's calls, with the same bytes", (_, compile) => {
    compile();
    expect(trace("chevrons.o", "glue.o", ...(version ? [] : ["handles.o"]))).toEqual(theirs);
    expect(launchesIn(trace("typed.o", "glue.o"))).toEqual(launchesIn(theirs));
  });
});

test("our launches are nvcc's", () => {
  write("nvcc.cu", "typedef cudaStream_t Stream;", '#include "kernels.cu"', '#include "chevrons.cu"');
  sh(join(cudaToolkit(), "bin", "nvcc"), "-w", "-c", "-arch=compute_80", "nvcc.cu");
  const theirs = launchesIn(trace("nvcc.o", "-lstdc++"));
  expect(theirs).toHaveLength(kernels.length);
  writeGlue("like-nvcc", glueOptions("cuda"));
  sh("g++", "-c", "-Ilike-nvcc", "typed.cpp");
  expect(launchesIn(trace("typed.o", "like-nvcc/glue.c"))).toEqual(theirs);
});

test.each([
  ["cuda", "glue.c"],
  ["hip", "glue.ll"],
] as const)("two modules for %s with one kernel link as %s, and each launches its own", (language, file) => {
  const options = glueOptions(language);
  const folders = ["fast", "safe"].map((identifier) => {
    const own = { exportStubs: false, kernels: [{ ...options.kernels[1]!, identifier }], variables: [] };
    writeGlue(`${language}-${identifier}`, { ...options, ...own });
    return `${language}-${identifier}`;
  });
  const { configuration, args } = launches[1]!;
  const calls = ["fast", "safe"].map((name) => `${name}_launch(${[configuration, ...args].join(", ")});`);
  write("both.cpp", ...folders.map((folder) => `#include "${folder}/glue.h"`), "typedef void *Stream;", main(calls));
  for (const folder of folders) clang("-w", "-c", `${folder}/${file}`, "-o", `${folder}.o`);
  const objects = folders.map((folder) => `${folder}.o`);
  expect(launchesIn(trace("both.cpp", ...objects)).map((line) => line.split(" ")[0])).toEqual(["k1", "k1"]);
  // Nothing that one defines can stand in for the other's.
  const names = objects.map((object) => sh(llvmTool("llvm-nm"), "-gUj", object).trim().split("\n"));
  expect(names).toEqual(["fast", "safe"].map((name) => [`${name}_launch`, `${name}_launch_args`]));
});

describe.each(["cuda", "hip"] as const)("the glue for %s", (language) => {
  const vendorFlags = () =>
    language === "cuda"
      ? ["-isystem", cuda("include")]
      : ["-D__HIP_PLATFORM_AMD__", "-isystem", join(debianFiles("libamdhip64-dev"), "usr/include")];

  beforeAll(() => {
    const options = glueOptions(language);
    const vector = { symbol: "vector", identifier: "vector", parameterSizes: [8, 12], parameterOffsets: [0, 8] };
    const [declaration] = parseSignatures("void vector(const float4 *in, dim3 extent)");
    writeGlue(language, { ...options, kernels: [...options.kernels, { ...vector, declaration }] });
    const vendor = `#include <${language === "cuda" ? "cuda_runtime.h" : "hip/hip_runtime_api.h"}>`;
    write(`${language}/before.c`, '#include "glue.c"', vendor);
    write(`${language}/after.c`, vendor, '#include "glue.c"');
  });

  test.each([
    ["gcc", "c", "c11"],
    ["gcc", "c++", "c++17"],
    ["clang", "c", "c11"],
    ["clang", "c++", "c++17"],
  ])(
    "draws no warning from %s as %s, alone or on either side of the vendor's header",
    (compiler, dialect, standard) => {
      const compile = (...args: string[]) =>
        attempt(
          compiler === "gcc" ? "gcc" : llvmTool("clang"),
          ["-x", dialect, `-std=${standard}`, ...STRICT, ...args],
          { cwd: join(cwd, language) },
        );
      const clean = { status: 0, stdout: "", stderr: "" };
      expect(compile("-c", "glue.c")).toEqual(clean);
      expect(compile("-fsyntax-only", ...vendorFlags(), "before.c", "after.c")).toEqual(clean);
    },
  );
});

describe("the real runtime", () => {
  /** Gives the program's path. The runtime's own dependencies need not be there. */
  function link(folder: string, file: string, library: string): string {
    write("empty.c", "int main(void) {}");
    clang("-w", "empty.c", `${folder}/${file}`, library, "-Wl,--allow-shlib-undefined", "-o", `${folder}/program`);
    return `${folder}/program`;
  }

  test.each([
    ["glue.c", false],
    ["glue.ll", true],
  ])("links to %s, with the per-thread stream %s, and the program holds the images", (file, perThreadStream) => {
    writeGlue(`cuda-${file}`, { ...glueOptions("cuda"), perThreadStream });
    const images = (path: string) => sh(cuobjdump(), "-lelf", "-lptx", path).match(/sm_\w+\.(cubin|ptx)$/gm)!;
    const expected = images(fixturePath(IMAGES.cuda));
    expect(expected.length).toBeGreaterThan(1);
    expect(images(link(`cuda-${file}`, file, cuda("lib/libcudart.so")))).toEqual(expected);

    writeGlue(`hip-${file}`, { ...glueOptions("hip"), perThreadStream });
    const library = join(debianFiles("libamdhip64-5"), "usr/lib/x86_64-linux-gnu/libamdhip64.so.5");
    const kernelsIn = toolchain.llvmKernels(join(cwd, link(`hip-${file}`, file, library)));
    expect(kernelsIn.length).toBeGreaterThan(0);
  });
});

test("hostile names reach the runtime as they are", () => {
  const names = [
    ...['a"); abort(); ("', "a\\", "a\n#error", "*/ x /*", "a??/", "a??=b", "%s%n", "é\u202e😀", "\x017", "a b", "1st"],
    ...["class", "int", "NULL", "dim3", "size_t", "__attribute__", "a.b$c", "glue_cudaLaunchKernel", "grid"],
  ];
  const module = generateGlue({
    language: "cuda",
    image: fixtureBytes(IMAGES.cuda),
    exportStubs: true,
    kernels: names.map((name, index) => {
      const int = { kind: "builtin", name: "int" } as const;
      const parameters = [
        { name, type: { kind: "record", name: name.replace("dim3", "dim"), fields: [{ name, type: int }] } },
      ] as const;
      const declaration = { kind: "kernel", name, externC: true, parameters } as const;
      return { symbol: name, identifier: `k${index}`, parameterSizes: [4], parameterOffsets: [0], declaration };
    }),
  });
  const { source, header } = printC(module, { headerName: "hostile.h" });
  write("hostile.c", source);
  write("hostile.h", header);
  write("hostile.ll", printLlvm(module, { triple: "x86_64-pc-linux-gnu" }));
  write("empty.c", "int main(void) {}");
  const expected = names.map((name) => `__cudaRegisterFunction ok ${name} ${name} -1${" (nil)".repeat(5)}`).join("\n");
  for (const [compiler, ...args] of [
    ["gcc", "-std=c11", ...STRICT, "hostile.c"],
    [llvmTool("clang"), "-xc++", ...STRICT, "hostile.c"],
    [llvmTool("clang"), "-w", "hostile.ll"],
  ]) {
    sh(compiler!, "-c", ...args);
    expect(trace("empty.c", "hostile.o").join("\n")).toContain(expected);
  }
});
