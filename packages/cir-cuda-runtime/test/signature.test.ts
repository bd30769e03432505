import fc from "fast-check";
import * as nvvm from "@gpu/nvptx-utils";
import { describe, expect, test } from "vitest";
import { demangle } from "@gpu/binary/demangle";
import { fixtureBytes } from "@gpu/fixtures";
import { readModule } from "@gpu/llvm-ir";
import { declarationsFromIr, mangleDecl, mangleStub, parseSignatures, SignatureError } from "../src/index.js";
import type { KernelDecl } from "../src/index.js";

/** As C++ prints it, without the names of the parameters. */
const printed = (decl: KernelDecl) => demangle(mangleDecl({ ...decl, externC: false }));
const names = (decl: KernelDecl | undefined) => decl?.parameters.map(({ name }) => name);

describe("parseSignatures", () => {
  test.each([
    ["saxpy(int n, float a, const float *x, float *y)", "saxpy(int, float, float const*, float*)"],
    ["\uFEFF#include <x.h>\r\n/* ( */ void a::b::k(size_t n /* , */); // )\r\n", "a::b::k(unsigned long)"],
    ["__global__ void k(const __grid_constant__ float4 v, half *h) { f('}', \"}\"); }", "k(float4, __half*)"],
    [
      "k(lib::Tile<float, 4> *t, uint8_t m[][2], int n = f(1, 2))",
      "k(lib::Tile<float, 4>*, unsigned char (*) [2], int)",
    ],
    ["add(*fp32:16, *kbf16, *fp8e5, i32, i32:1, 1024)", "add(float*, __nv_bfloat16 const*, fp8e5*, int)"],
    ["add(n: u64, block: constexpr)", "add(unsigned long)"],
    ["typedef short i32; k(i32 n)", "k(short)"],
  ])("reads %j", (text, expected) => {
    expect(parseSignatures(text).map(printed)).toEqual([expected]);
  });

  test("keeps the names of parameters, and gives C and Triton kernels plain symbols", () => {
    const kernels = parseSignatures('extern "C" { void a(int n, float *); } b(x: *fp32)\nc(int)');
    expect(kernels.map(mangleDecl)).toEqual(["a", "b", "_Z1ci"]);
    expect(kernels.map(names)).toEqual([["n", undefined], ["x"], [undefined]]);
  });

  test("a symbol can stand for the name", () => {
    expect(parseSignatures("_ZN2ns4fillIfEEvPT_(float *x)").map(mangleStub)).toEqual([
      "_ZN2ns19__device_stub__fillIfEEvPT_",
    ]);
  });

  test.each([
    ["k(int n,\n  Params p)", /^line 2, column 3: the size of "Params" is not known.*Define it first/],
    ["struct A { B b; }; k(A *a)", /column 12: the size of "B"/],
    ["struct A { A a; }; k(A a)", /the size of "A"/],
    ["k(long double x)", /"long double" is not a type/],
    ["k(void x)", /cannot be void/],
    ["k(int &x)", /reference/],
    ["int k(int)", /returns void/],
    ["template <class T> void k(T)", /by its symbol/],
    ["#pragma pack(1)\nstruct A { int i; };", /no preprocessor/],
    ["struct A { int i; } __attribute__((packed));", /only "aligned"/],
    ["struct A { int i : 3; };", /bit fields/],
    ["struct A { int i, none[2000000000][0]; }; k(A a)", /needs a length/],
    ["struct alignas(3) A { int i; };", /power of two/],
    ["k(*fp32, fp8e5)", /column 10: expected a pointer or one of/],
    ["k(int n", /found the end/],
    ["k() /* open", /not closed/],
    ["", /expected a kernel/],
  ])("refuses %j", (text, message) => {
    expect(() => parseSignatures(text)).toThrow(message);
  });

  test("refuses what is nested too deeply or doubles at each level", () => {
    const doubling = Array.from({ length: 60 }, (_, i) => `struct S${i + 1} { S${i} a, b; };`).join("");
    const deep = ["k(int *", "k(int (", "namespace a {", "struct A {", "k(A<"].map((start) =>
      start.startsWith("k") ? start + start.replace(/^k\((int )?/, "").repeat(50_000) : start.repeat(50_000),
    );
    for (const text of [...deep, `struct S0 { int i; }; ${doubling}`])
      expect(() => parseSignatures(text)).toThrow(/128 levels/);
  });

  test("any run of tokens gives kernels that can be mangled, or our own error", () => {
    const words = "k ( ) , ; { } [ ] < > * : :: = 3 int void const struct enum typedef namespace A i32 /* #".split(" ");
    const text = fc.tuple(
      fc.constantFrom("", "k(", "struct A {"),
      fc.array(fc.constantFrom(...words)),
      fc.constantFrom("", ")"),
    );
    for (const tokens of fc.sample(text, { seed: 1, numRuns: 5000 })) {
      try {
        parseSignatures(tokens.flat().join(" ")).map(mangleStub);
      } catch (error) {
        expect(error).toBeInstanceOf(SignatureError);
      }
    }
  });
});

describe("declarationsFromIr", () => {
  const declare = (parameters: string, convention = "ptx_kernel") =>
    declarationsFromIr(
      readModule(
        `target datalayout = "e-p3:32:32-i64:64"\ndefine ${convention} void @k(${parameters}) {\n ret void\n}`,
      ),
      nvvm,
    );

  test.each(["sample-nvptx.ll", "sample-amdgcn.bc"])("%s has six kernels", (file) => {
    const { declarations, skipped } = declarationsFromIr(readModule(fixtureBytes(file)), nvvm);
    expect([declarations.length, skipped]).toEqual([6, []]);
    expect(printed(declarations.find(({ symbol }) => symbol === "saxpy")!)).toBe("saxpy(int, float, void*, void*)");
    expect(declarations).toContainEqual(expect.objectContaining({ name: "gemm", scope: ["linalg"] }));
  });

  test("signs and names come from the IR", () => {
    const [decl] = declare('i8 zeroext %a, i16 signext %0, i1 %c.coerce, i64 %"d e"').declarations;
    expect(printed(decl!)).toBe("k(unsigned char, short, bool, long)");
    expect(names(decl)).toEqual(["a", undefined, "c", undefined]);
  });

  test("an over-aligned array is a record", () => {
    expect(declare("ptr byval([128 x i8]) align 64 %map").declarations[0]?.parameters).toMatchObject([
      { type: { kind: "record", alignment: 64, fields: [{ type: { kind: "array", length: 128 } }] } },
    ]);
  });

  test("a function is a kernel by its annotation too, and otherwise is left out", () => {
    const annotated =
      'define void @k(float* %x) {\n ret void\n}\n!nvvm.annotations = !{!0}\n!0 = !{void (float*)* @k, !"kernel", i32 1}';
    expect(declarationsFromIr(readModule(annotated), nvvm).declarations.map(printed)).toEqual(["k(float*)"]);
    expect(declare("i32 %n", "ccc")).toEqual({ declarations: [], skipped: [] });
  });

  test.each([
    ["i32 %n, i24 %x", "parameter 2: C has no type for i24"],
    ["ptr addrspace(3) %p", "has 32 bits"],
    ["ptr byval(<{ i8, i32 }>) align 1 %p", "packed"],
    ["ptr byref({ i32, i32 }) align 1 %p", "an alignment of 1"],
    ["ptr byval({ i32 }) align 16 %p", "4 bytes and an alignment of 16"],
    ["<8 x i1> %v", "no such vector"],
    ["i32 %n, ...", "variable number"],
  ])("a kernel of %s is skipped", (parameters, reason) => {
    const { declarations, skipped } = declare(parameters);
    expect([declarations, skipped.map(({ symbol }) => symbol)]).toEqual([[], ["k"]]);
    expect(skipped[0]?.reason).toContain(reason);
  });
});
