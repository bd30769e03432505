// Text inputs as editors and shells save them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fixturePath } from "@gpu/fixtures";
import { scratchFolder } from "@gpu/toolchain";
import { expect, test } from "vitest";
import { gpu, gpuWith, saved } from "./run.js";

const textOf = (name) => readFileSync(fixturePath(name), "utf8");
const BASELINE = readFileSync(new URL("stored/baseline-1.json", import.meta.url), "utf8");
const asOnWindows = (text) => `\ufeff\n \n${text}\n\n`.replaceAll("\n", "\r\n");
const kernelsIn = (input) => gpuWith({ input }, "kernels", "-", "--csv");

test.each([
  ["a log of ptxas", textOf("sample.ptxas.log"), ["utf8", "utf16le"]],
  ["AMD's remarks", textOf("sample.remarks.log"), ["utf16le"]],
  ["a baseline", BASELINE, ["utf8", "utf16le"]],
  ["PTX", textOf("features.ptx"), ["utf8"]],
  ["IR", textOf("tiny-debug.ll"), ["utf8"]],
] as const)("a byte order mark, blank lines and CRLF change nothing in %s", (_, text, encodings) => {
  const plain = kernelsIn(text);
  expect(plain.stdout.split("\n").length).toBeGreaterThan(2);
  for (const encoding of encodings) expect(kernelsIn(Buffer.from(asOnWindows(text), encoding))).toEqual(plain);
});

test.each([
  ["in UTF-16", Buffer.from(asOnWindows(textOf("features.ptx")), "utf16le"), "Save it as UTF-8"],
  ["in big-endian UTF-16", Buffer.from(asOnWindows(textOf("features.ptx")), "utf16le").swap16(), "Save it as UTF-8"],
  ["with CR alone", textOf("features.ptx").replaceAll("\n", "\r"), "Save it with LF or CRLF"],
  ["without a target", textOf("features.ptx").replace(".target", "//"), "starts like PTX"],
])("PTX %s, which ptxas refuses too, is refused with the cause", (_, input, cause) => {
  expect(kernelsIn(input)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("a stray NUL does not make a log binary, but compression does", () => {
  const log = textOf("sample.ptxas.log");
  expect(gpuWith({ input: `\0\n${log}` }, "explain").status).toBe(0);
  expect(gpuWith({ input: gzipSync(log) }, "explain").stderr).toContain("is binary");
});

test.each([
  ["", "is empty"],
  ['{\n"schema": 1,\n}', "is not valid JSON at line 3: "],
  ['{\n"schema": NaN\n}', "is not valid JSON: Unexpected token 'N'"],
  ['{"schema": "1"}', "schema: must be the number 1"],
])("the config %j is refused in one line that names the cause", (text, cause) => {
  const { status, stderr } = gpu("diff", "tiny.a", "tiny.a", "--config", saved("a.json", text));
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});

test("a baseline and Triton's metadata name the field that is text in place of a number", () => {
  expect(kernelsIn(BASELINE.replace('"schema": 1', '"schema": "1"')).stderr).toContain("schema: Invalid type");
  const metadata = saved("a.json", JSON.stringify({ name: "saxpy", num_warps: "4", warp_size: 32, shared: 0 }));
  expect(gpu("stub", "sample.ptx", "--triton", metadata, "-o", join(scratchFolder(), "a.c")).stderr).toContain(
    "num_warps must be a whole number",
  );
});
