import { FormatError } from "@gpu/binary";
import { fixtureBytes } from "@gpu/fixtures";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isBitcode, type Module, readModule } from "../src/index.js";
import { plainModel } from "./plain-model.js";

const PAIRS = [
  ["sample-nvptx.bc", "sample-nvptx.ll"],
  ["sample-amdgcn.bc", "sample-amdgcn.ll"],
  ["tiny-debug.bc", "tiny-debug.ll"],
  ["constructs.bc", "constructs.dis.ll"],
  ["typed-pointers.bc", "typed-pointers.dis.ll"],
] as const;

const read = (bytes: Uint8Array) => plainModel(readModule(bytes));
const functionOf = (module: Module, name: string) => module.functions.find((candidate) => candidate.name === name)!;
const names = (list: readonly { name: string }[]) => list.map(({ name }) => name).join(" ");

test.each(PAIRS)("%s gives the same model as %s", (bitcode, text) => {
  expect(plainModel(readModule(fixtureBytes(bitcode)))).toEqual(plainModel(readModule(fixtureBytes(text))));
});

test("references come in the order of the source, from every kind of instruction and constant", () => {
  const module = readModule(fixtureBytes("constructs.bc"));
  expect(names(functionOf(module, "memory").references)).toBe("i b a c e f g h   same far chosen d choose memory take");
  expect(names(functionOf(module, "funclets").references)).toBe("take a b c e");
  expect(names(module.globals.find(({ name }) => name === "d")!.references)).toBe("c b");
});

test("calls keep their callee and their count of arguments, past values that are used before they are defined", () => {
  const { calls } = functionOf(readModule(fixtureBytes("constructs.bc")), "branches");
  expect(calls.map(({ callee }) => ("name" in callee ? callee.name : callee.kind)).join(" ")).toBe(
    "local print local llvm.read_register.i32 asm print asm take",
  );
  expect(calls.map(({ parameterAttributes }) => parameterAttributes.length)).toEqual([1, 3, 1, 1, 0, 1, 1, 1]);
});

test("integers in metadata are exact at any width", () => {
  const [note] = readModule(fixtureBytes("constructs.bc")).namedMetadata.get("notes")!;
  const integers = (note?.kind === "tuple" ? note.operands : []).flatMap((operand) =>
    operand?.kind === "value" && operand.value.kind === "integer" ? operand.value.value : [],
  );
  expect(integers).toEqual([256n, 1n, -1n, -9223372036854775807n, -18446744073709551617n]);
});

test("a typed pointer leads back to the struct that holds it", () => {
  const node = readModule(fixtureBytes("typed-pointers.bc")).types.get("node")!;
  const next = node.elements![1]!;
  expect(next.kind === "pointer" && next.pointee).toBe(node);
});

function wrapped(bytes: Uint8Array, start: number) {
  const file = new Uint8Array(start + bytes.length + 13);
  file.set(new Uint8Array(Uint32Array.of(0x0b17c0de, 0, start, bytes.length, 0).buffer));
  file.set(bytes, start);
  return file;
}

test("a wrapper header and trailing padding change nothing", () => {
  const bytes = fixtureBytes("constructs.bc");
  for (const file of [wrapped(bytes, 20), wrapped(bytes, 23), Uint8Array.of(...bytes, 0, 0, 0, 10, 10)]) {
    expect(isBitcode(file.subarray(0, 4))).toBe(true);
    expect(read(file)).toEqual(read(bytes));
  }
});

test("text is not bitcode", () => {
  expect(isBitcode(fixtureBytes("tiny-debug.ll"))).toBe(false);
  expect(() => readModule(wrapped(fixtureBytes("tiny-debug.ll"), 20))).toThrow(
    "bitcode at bit 160 has no magic number",
  );
});

test("a file that is cut off before the end of its names is refused at once", () => {
  const bytes = fixtureBytes("typed-pointers.bc");
  const end = Buffer.from(bytes).lastIndexOf("visit");
  expect(end).toBeGreaterThan(0);
  for (let size = 4; size < end; size++)
    expect(() => readModule(bytes.subarray(0, size))).toThrow(/^bitcode at bit \d+ .*Is the file complete\?$/);
  expect(() => readModule(wrapped(bytes, 20).subarray(0, 100))).toThrow("has a wrapper that promises");
});

test("an error about a type or a global has the place of its record", () => {
  const bytes = fixtureBytes("constructs.bc");
  const { types, dataLayout, globals } = readModule(bytes);
  expect(() => dataLayout.getTypeAllocSize(types.get("hidden")!)).toThrow(
    /^bitcode at bit [1-9]\d+ .*%hidden has no size/,
  );
  const offsets = globals.map((global) => global.error("").offset);
  expect(offsets).toEqual([...new Set(offsets)].sort((a, b) => a - b));

  // Damage at the place of a record is noticed there.
  const middle = offsets[5]!;
  expect(() => readModule(bytes.fill(0xff, middle + 1, middle + 64))).toThrow(
    expect.objectContaining({ offset: expect.toSatisfy((offset) => offset >= middle && offset < middle + 16) }),
  );
});

test("a damaged body is not noticed until it is used, and spares the others", () => {
  const bytes = fixtureBytes("sample-nvptx.bc");
  const middle = bytes.length >> 1;
  const { functions } = readModule(bytes.fill(0xff, middle, middle + 64));
  const errors = functions.flatMap((candidate) => {
    try {
      return candidate.references.slice(0, 0);
    } catch (error) {
      return error;
    }
  });
  expect(errors).toEqual([expect.any(FormatError)]);
  expect(Math.abs((errors[0] as FormatError).offset - middle)).toBeLessThan(64);
});

test.each(PAIRS.slice(2))("%s with any bits changed gives a model or an error with the bit offset", (name) => {
  const original = fixtureBytes(name);
  const changes = fc.array(fc.tuple(fc.integer({ min: 4, max: original.length - 1 }), fc.nat(7)), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(fc.noBias(changes), (flips) => {
    const bytes = original.slice();
    for (const [byte, bit] of flips) bytes[byte]! ^= 1 << bit;
    try {
      read(bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      expect(Number(/^bitcode at bit (\d+) /.exec(error.message)![1]) >> 3).toBe(error.offset);
      expect(error.offset).toBeGreaterThanOrEqual(4);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
