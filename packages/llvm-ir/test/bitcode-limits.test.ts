// Bitcode that is written here bit by bit, after LLVM's "Bitcode File Format", since its text would have 100 MB.
import { expect, test } from "vitest";
import { readModule } from "../src/index.js";

const times = (count, make) => Array.from({ length: count }, make);
const fixed = (value, width) => times(width, (_, bit) => (value >>> bit) & 1).join("");
const vbr = (value) => (value < 32 ? fixed(value, 6) : fixed((value & 31) | 32, 6) + vbr(value >>> 5));
const aligned = (bits) => bits.padEnd(Math.ceil(bits.length / 32) * 32, "0");
const record = (code, operands) => fixed(3, 2) + [code, operands.length, ...operands].map(vbr).join("");

/** `before`, and then a block whose abbreviations have two bits. */
function withBlock(before, id, content) {
  const body = aligned(content + fixed(0, 2));
  return aligned(before + fixed(1, 2) + fixed(id, 8) + fixed(2, 4)) + fixed(body.length / 32, 32) + body;
}

/** `count` declarations that share the type `void (i8, i8, …)` of `count` parameters. */
function moduleOf(count) {
  const types = record(1, [3]) + record(2, []) + record(7, [8]) + record(21, [0, 0, ...times(count, () => 1)]);
  const content = withBlock(record(1, [1]), 17, types) + record(8, [2, 0, 1, 0, 0, 0, 0, 0]).repeat(count);
  const bits = withBlock(fixed(0xdec04342, 32), 8, content);
  return Uint8Array.from(bits.match(/.{8}/g), (byte: string) => parseInt(byte.split("").reverse().join(""), 2));
}

test("a thousand functions may share a type of a thousand parameters", () => {
  const { functions } = readModule(moduleOf(1000));
  expect([functions.length, functions.at(-1)!.parameters.length]).toEqual([1000, 1000]);
});

test("43 kB may not stand for 25 million parameters", () => {
  expect(() => readModule(moduleOf(5000))).toThrow("the limit of 16 steps for each byte");
});
