import { readFileSync } from "node:fs";
import { expectedKernels, fixturePath } from "@gpu/fixtures";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRemarks } from "../src/remarks/index.js";

const sample = readFileSync(fixturePath("sample.remarks.log"), "utf8");
const remarks = (place, symbol, figure) =>
  [
    `Function Name: ${symbol}`,
    ...["VGPRs", "VGPRs Spill", "LDS Size [bytes/block]"].map((label) => `    ${label}: ${figure}`),
  ].map((text) => `${place}: remark: ${text}`);
const targetsOf = (...lines) => parseRemarks(lines.flat().join("\n")).functions.map(({ target }) => target);

test("remarks have the figures of the code objects' notes, and no target", () => {
  const expected = ["gfx1100", "gfx90a"].flatMap((target) => expectedKernels(`sample-${target}.hsaco`).amd);
  expect(parseRemarks(sample)).toMatchObject({
    functions: expected.map((kernel) => ({
      symbol: kernel.symbol,
      kernel: true,
      target: undefined,
      sgprs: kernel.sgpr_count,
      vgprs: kernel.vgpr_count,
      vgprSpills: kernel.vgpr_spill_count,
      scratchBytes: kernel.private_segment_fixed_size,
      ldsBytes: kernel.group_segment_fixed_size,
    })),
    diagnostics: [],
    interleaved: 0,
  });
});

test("prefixes, colours, CRLF and repeats change nothing", () => {
  const dressed = sample.replace(/^.+/gm, "#7 1.5 \x1b[1m$&\r").replaceAll("remark: ", "\x1b[34mremark: \x1b[0m");
  expect(parseRemarks(dressed.repeat(300))).toEqual(parseRemarks(sample));
});

test("command lines give the target only if they name just one", () => {
  const kernel = remarks("k.hip:1:1", "k", 1);
  expect(targetsOf("hipcc --offload-arch=gfx90a:xnack- k.hip", kernel)).toEqual(["gfx90a:xnack-"]);
  expect(targetsOf("hipcc --offload-arch=gfx90a,gfx942 k.hip", kernel)).toEqual([undefined]);
});

test("a summary gives its target to what follows its first warning", () => {
  const summary = "1 warning generated when compiling for gfx90a.";
  const [a, b] = [remarks("k.hip:1:1", "a", 1), remarks("k.hip:2:1", "b", 2)];
  expect(targetsOf(a, "k.hip:9:1: warning: unused", b, summary)).toEqual([undefined, "gfx90a"]);
});

test.each([
  [
    "h.cu:4:17: error: local memory (80000) exceeds limit (65536) in 'l(int*)'",
    { file: "h.cu", line: 4, function: "l(int*)" },
  ],
  [
    "ld.lld: error: <unknown>:0:0: stack frame size (800016) exceeds limit (131056) in function 'k'",
    { file: undefined },
  ],
  ["clang: error: unsupported HIP gpu architecture: gfx9999", { tool: "clang", severity: "error" }],
])("%s is one diagnostic", (line, expected) => {
  expect(parseRemarks(line).diagnostics).toMatchObject([expected]);
});

test("however jobs interleave, a figure is right or unknown, and other places are unharmed", () => {
  const orders = fc.shuffledSubarray([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3], { minLength: 16 });
  const property = fc.property(orders, (order) => {
    const jobs = [0, 1, 2, 3].map((job) => remarks(job === 3 ? "b.hip:1:1" : "a.hip:1:1", `k${job}`, job));
    const { functions, interleaved } = parseRemarks(order.map((job) => jobs[job].shift()).join("\n"));
    for (const { symbol, vgprs, ldsBytes } of functions) {
      for (const value of [vgprs, ldsBytes]) expect([Number(symbol[1]), undefined]).toContain(value);
    }
    expect(functions.find(({ symbol }) => symbol === "k3").vgprs).toBe(3);
    expect(interleaved).toBe(functions.filter(({ vgprs }) => vgprs === undefined).length);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a negative figure is unknown", () => {
  expect(parseRemarks(remarks("k.hip:1:1", "k", -1).join("\n")).functions).toMatchObject([{ vgprs: undefined }]);
});

test("a command's target does not replace another that a summary names", () => {
  const run = (target) => [
    "k.hip:9:1: warning: unused",
    ...remarks("k.hip:1:1", "k", 1),
    `1 warning generated when compiling for ${target}.`,
  ];
  expect(targetsOf("hipcc --offload-arch=gfx90a other.hip", run("gfx1100"))).toEqual(["gfx1100"]);
  expect(targetsOf("hipcc --offload-arch=gfx90a:xnack- k.hip", run("gfx90a"))).toEqual(["gfx90a:xnack-"]);
});
