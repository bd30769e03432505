// The expected values are a sample of what LLVM's functions give in the reference tests.
import { readModule } from "@gpu/llvm-ir";
import { expect, test, vi } from "vitest";
import * as amd from "../src/index.js";
import { SIModeRegisterDefaults } from "../src/index.js";

const declare = (text: string) => readModule(`declare ${text}`).functions[0]!;
const modeOf = (attributes: string) => new SIModeRegisterDefaults(declare(`void @f() ${attributes}`));

test.each([
  ["ccc", "isCompute"],
  ["spir_kernel", "isKernel isCompute isEntryFunctionCC isModuleEntryFunctionCC"],
  ["amdgpu_cs", "isShader isGraphics isCompute isEntryFunctionCC isModuleEntryFunctionCC"],
  ["amdgpu_cs_chain", "isShader isGraphics isModuleEntryFunctionCC"],
  ["amdgpu_gfx", "isGraphics isModuleEntryFunctionCC"],
])("%s has only %s", (convention, expected) => {
  const names = "isKernel isShader isGraphics isCompute isEntryFunctionCC isModuleEntryFunctionCC".split(" ");
  expect((names as "isKernel"[]).filter((name) => amd[name](convention)).join(" ")).toBe(expected);
});

test.each([
  ["ccc", [false, true, false]],
  ["amdgpu_ps", [false, true, true]],
  ["amdgpu_kernel", [true, true, true]],
])("%s passes plain, inreg and byval arguments in SGPRs: %j", (convention, expected) => {
  const { parameters } = declare(`${convention} void @f(i32, i32 inreg, ptr byval(i32))`);
  expect(parameters.map(amd.isArgPassedInSGPR)).toEqual(expected);
});

test("both constant address spaces are read-only", () => {
  const { globals } = readModule([1, 3, 4, 6].map((n) => `@g${n} = addrspace(${n}) constant i32 0`).join("\n"));
  const queries = [amd.isGlobalSegment, amd.isGroupSegment, amd.isReadOnlySegment];
  expect(globals.map((global) => queries.findIndex((query) => query(global)))).toEqual([0, 1, 2, 2]);
});

test("integers are spelled as in C", () => {
  const fn = declare('amdgpu_ps void @f() "a"="-0x10" "b"="017 , 0b11" "c"="8" "InitialPSInputAddr"="3"');
  expect([amd.getIntegerAttribute(fn, "a", 1), amd.getIntegerAttribute(fn, "absent", 1)]).toEqual([-16, 1]);
  expect(amd.getIntegerPairAttribute(fn, "b", [1, 2])).toEqual([15, 3]);
  expect(amd.getIntegerPairAttribute(fn, "c", [1, 2], true)).toEqual([8, 2]);
  expect([amd.getInitialPSInputAddr(fn), amd.getHasColorExport(fn), amd.getHasDepthExport(fn)]).toEqual([
    3,
    true,
    false,
  ]);
});

test.each(["8", "09,1", "-1,1", "1,2,3", "1,4294967296"])("the pair %s gives the default and an error", (text) => {
  const onError = vi.fn();
  expect(amd.getIntegerPairAttribute(declare(`void @f() "a"="${text}"`), "a", [1, 2], false, onError)).toEqual([1, 2]);
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"a" of @f must be two'));
});

test("a kernel's empty range of sizes is ignored, and other functions are not described", () => {
  const kernel = (sizes: string) => declare(`amdgpu_kernel void @k() "amdgpu-flat-work-group-size"="${sizes}"`);
  expect(["1,0x40", "256,64"].map((sizes) => amd.describeKernel(kernel(sizes)).maxThreads)).toEqual([64, 1024]);
  expect(() => amd.describeKernel(declare("void @f()"))).toThrow("@f is ccc");
});

test("the f32 denormal attribute overrides the general one, and names the output first", () => {
  const mode = modeOf('"denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="preserve-sign,ieee"');
  expect([mode.fpDenormModeSPValue(), mode.fpDenormModeDPValue()]).toEqual([1, 0]);
  const f32Only = modeOf('"denormal-fp-math-f32"="preserve-sign"');
  expect([f32Only.allFP32Denormals(), f32Only.allFP64FP16Denormals()]).toEqual([false, true]);
});

test("gfx12 ignores the IEEE attribute", () => {
  const fn = declare('void @f() "amdgpu-ieee"="false"');
  const modes = ["gfx1100", "gfx1200"].map((cpu) => new SIModeRegisterDefaults(fn, amd.getSubtarget(cpu)));
  expect(modes.map(({ ieee }) => ieee)).toEqual([false, true]);
});

test("code that keeps denormals can be inlined into code that flushes them, but not the reverse", () => {
  const [keeps, flushes] = [modeOf(""), modeOf('"denormal-fp-math"="preserve-sign"')];
  expect([flushes.isInlineCompatible(keeps), keeps.isInlineCompatible(flushes)]).toEqual([true, false]);
  expect(keeps.isInlineCompatible(SIModeRegisterDefaults.getDefaultForCallingConv("amdgpu_ps"))).toBe(false);
  expect([keeps.equals(new SIModeRegisterDefaults()), flushes.equals(keeps)]).toEqual([true, false]);
});

test("a preloaded hidden argument is no parameter, as llc lists it as hidden_block_count_x", () => {
  const kernel = declare('amdgpu_kernel void @k(ptr addrspace(1) inreg, i32 inreg "amdgpu-hidden-argument")');
  expect(amd.describeKernel(kernel)).toMatchObject({ parameters: [{ offset: 0, size: 8 }], parameterBytes: 8 });
});
