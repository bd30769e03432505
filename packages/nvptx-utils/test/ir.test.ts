import { FormatError } from "@gpu/binary";
import { readModule } from "@gpu/llvm-ir";
import { expect, test } from "vitest";
import {
  clearAnnotationCache,
  describeKernel,
  findAllNVVMAnnotation,
  findOneNVVMAnnotation,
  getAlign,
  getMaxNTID,
  getMaxNTIDx,
  getMaybeBitcastedCallee,
  isKernelFunction,
  isParamGridConstant,
  promoteScalarArgumentSize,
  shouldEmitPTXNoReturn,
} from "../src/index.js";

const define = (head) => readModule(`define ${head} {\n  ret void\n}`).functions[0];
const annotated = (pairs, head = "void @k()") =>
  readModule(`define ${head} {\n  ret void\n}\n!nvvm.annotations = !{!0}\n!0 = !{ptr @k, ${pairs}}`);

test("a changed module gives its old answers until its own cache is cleared", () => {
  const [module, other] = [annotated('!"maxntidx", i32 64'), annotated('!"maxntidx", i32 32')];
  const threads = () => [module, other].map(({ functions }) => getMaxNTID(functions[0]));
  expect(threads()).toEqual([64, 32]);
  for (const { namedMetadata } of [module, other]) namedMetadata.delete("nvvm.annotations");
  expect(threads()).toEqual([64, 32]);
  clearAnnotationCache(module);
  expect(threads()).toEqual([undefined, 32]);
});

test("of a repeated bound the last counts, and the look-ups keep the order", () => {
  const [fn] = annotated('!"maxntidx", i32 64, !"maxntidx", i32 128', 'void @k() "nvvm.maxntid"="32"').functions;
  expect(getMaxNTIDx(fn)).toBe(128);
  expect(findAllNVVMAnnotation(fn, "maxntidx")).toEqual([32, 64, 128]);
  expect(findOneNVVMAnnotation(fn, "maxntidx")).toBe(32);
});

test("annotations of the wrong shape are passed over", () => {
  const [fn] = annotated('i32 1, i32 2, !"maxntidx", !"many", !"kernel", i32 1, !"maxntidy"').functions;
  expect([isKernelFunction(fn), getMaxNTID(fn)]).toEqual([true, undefined]);
});

test.each(["many", "-1", "1.5", "09", "4294967296"])(
  "a bound of %s is refused, with the function's name and place",
  (text) => {
    const describe = () => describeKernel(define(`ptx_kernel void @k() "nvvm.maxntid"="${text}"`));
    expect(describe).toThrow(FormatError);
    expect(describe).toThrow(`line 1, column 24: "nvvm.maxntid" of @k`);
  },
);

test("a parameter without a size is refused at the definition of its type", () => {
  const [kernel] = readModule("declare ptx_kernel void @k(ptr byval(%T))\n%T = type opaque").functions;
  expect(() => describeKernel(kernel)).toThrow("line 2, column 1: the type %T has no size");
});

test("cluster_max_blocks names maxclusterrank in an attribute too", () => {
  expect(findOneNVVMAnnotation(define('void @k() "nvvm.maxclusterrank"="4"'), "cluster_max_blocks")).toBe(4);
});

test("the dialect of LLVM 7 has byval without a type, and callees under casts", () => {
  const [kernel] = readModule(`%S = type { i8, double }
define void @k(i8 %a, %S* byval align 8 %s) {
  call void bitcast (void (i32)* @f to void ()*)(), !callalign !2
  ret void
}
declare void @f(i32)
!nvvm.annotations = !{!0}
!0 = !{void (i8, %S*)* @k, !"kernel", i32 1, !"grid_constant", !1}
!1 = !{i32 2}
!2 = !{i32 65544}`).functions;
  expect(describeKernel(kernel).parameters[1]).toEqual({ offset: 8, size: 16, alignment: 8 });
  expect(kernel.parameters.map(isParamGridConstant)).toEqual([false, true]);
  expect(getMaybeBitcastedCallee(kernel.calls[0])?.name).toBe("f");
  expect(getAlign(kernel.calls[0], 1)).toBe(8);
});

test("an over-aligned parameter lies where the target-cpu puts it, unless another is asked for", () => {
  const fn = define('ptx_kernel void @k(ptr byval(i8) align 64 %p) "target-cpu"="sm_90a"');
  expect([undefined, 80, 120].map((sm) => describeKernel(fn, { sm }).parameters[0].offset)).toEqual([48, 32, 0]);
});

test("cluster dimensions of zero leave the shape to the launch", () => {
  const kernel = describeKernel(define('ptx_kernel void @k() "nvvm.cluster_dim"="0,0,0"'));
  expect(kernel).toMatchObject({ explicitCluster: true, clusterDimensions: undefined });
});

test("scalars widen to 32 or 64 bits", () => {
  expect([1, 32, 33, 64, 65].map(promoteScalarArgumentSize)).toEqual([32, 32, 64, 64, 65]);
});

test("a machine that cannot be read is refused", () => {
  const fn = define("void @f() noreturn");
  expect(() => shouldEmitPTXNoReturn(fn, { arch: "gfx90a", ptxVersion: 80 })).toThrow(RangeError);
  expect(() => shouldEmitPTXNoReturn(fn, { arch: "sm_90", ptxVersion: 8.7 })).toThrow(RangeError);
});
