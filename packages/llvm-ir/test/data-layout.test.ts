import { FormatError } from "@gpu/binary";
import { expect, test } from "vitest";
import { DataLayout, readModule, type StructType } from "../src/index.js";

const NVPTX = "e-p6:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64";

function struct(definition: string): StructType {
  return readModule(`%T = type ${definition}`).types.get("T")!;
}

test("fields are padded to their alignment, unless the struct is packed", () => {
  const layout = new DataLayout(NVPTX);
  expect(layout.getStructLayout(struct("{ i8, i64, i16 }"))).toEqual({ size: 24, alignment: 8, offsets: [0, 8, 16] });
  expect(layout.getStructLayout(struct("<{ i8, i64, i16 }>"))).toEqual({ size: 11, alignment: 1, offsets: [0, 1, 9] });
});

test("without a layout, i64 has an ABI alignment of 4 and a preferred one of 8", () => {
  const i64 = { kind: "integer", bits: 64 } as const;
  expect([new DataLayout("").getABITypeAlign(i64), new DataLayout("").getPrefTypeAlign(i64)]).toEqual([4, 8]);
});

test("an address space that is not listed has the pointers of space 0", () => {
  expect([6, 3].map((space) => new DataLayout(NVPTX).getPointerSizeInBits(space))).toEqual([32, 64]);
});

test("three floats store 12 bytes and take 16", () => {
  const type = { kind: "vector", length: 3, scalable: false, element: { kind: "float" } } as const;
  expect([new DataLayout(NVPTX).getTypeStoreSize(type), new DataLayout(NVPTX).getTypeAllocSize(type)]).toEqual([
    12, 16,
  ]);
});

test.each([
  ["opaque", "%T", "the type %T has no size"],
  ["{ %T }", "%T", "the type %T holds itself"],
  ["{ i8, [2 x void] }", "void", "this void type has no size"],
  ["{ i8, void () }", "()", "this function type has no size"],
  ["{ <vscale x 2 x i32> }", "<vscale", "this vector type has no size"],
  ["{ <1 x [1 x i8]> }", "<1", "this vector type has no size"],
  ["{ [4294967296 x [4294967296 x i8]] }", "[", "this array type has 2^53 bytes or more"],
])("the size of %s is refused at %s", (definition, culprit, problem) => {
  const text = `; first\n%T = type ${definition}`;
  const offset = text.indexOf(culprit);
  const { dataLayout, types } = readModule(text);
  for (const layout of [dataLayout, dataLayout.withDefaults(NVPTX)]) {
    const measure = () => layout.getTypeAllocSize(types.get("T")!);
    expect(measure).toThrow(expect.objectContaining({ name: "FormatError", offset }));
    expect(measure).toThrow(`line 2, column ${offset - text.indexOf("\n")}: ${problem}`);
  }
});

test.each(["<1 x %>", "<1 x [1 x %]>", "[1 x %]", "{ % }"])(
  "%s nested 20,000 deep through names is refused",
  (form) => {
    const lines = Array.from({ length: 20_000 }, (_, i) => `%t${i + 1} = type ${form.replace("%", `%t${i}`)}`);
    const { dataLayout, globals } = readModule(`%t0 = type i8\n${lines.join("\n")}\n@g = external global %t20000`);
    expect(() => dataLayout.getTypeAllocSize(globals[0]!.valueType)).toThrow(FormatError);
  },
);

test("a type without a size that is not from the layout's module is a bad argument", () => {
  expect(() => new DataLayout(NVPTX).getTypeAllocSize(struct("opaque"))).toThrow(RangeError);
});

test("defaults count only where the layout is silent", () => {
  const layout = new DataLayout("p3:32:32").withDefaults("p3:64:64-p5:16:16");
  expect([3, 5].map((space) => layout.getPointerSizeInBits(space))).toEqual([32, 16]);
});

test("an alignment that is no power of two is refused, with the place of its item", () => {
  expect(() => readModule('\ntarget datalayout = "e-i64:24"')).toThrow(/line 2, column 24: .*"i64:24"/);
  expect(() => new DataLayout("e-i64:24")).toThrow(expect.objectContaining({ offset: 2 }));
});

test.each(["p:x:64", "p:0:64", "p3::32"])("the pointer size of %s is refused, as LLVM refuses it", (item) => {
  expect(() => new DataLayout(item)).toThrow(/bad pointer size/);
});
