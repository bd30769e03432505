import { describe, expect, test } from "vitest";
import { gpu, gpuJson } from "./run.js";

const amd = (line) => gpuJson("amd", ...line.split(" "));
const steps = (line) =>
  amd(line)
    .occupancy.map(({ waves, maxVgprs }) => `${waves}:${maxVgprs}`)
    .join(" ");

describe("target", () => {
  // The tables of AMD's occupancy guides.
  test.each([
    ["target mi250x", "8:64 7:72 6:80 5:96 4:128 3:168 2:256 1:512"],
    ["target gfx906", "10:24 9:28 8:32 7:36 6:40 5:48 4:64 3:84 2:128 1:256"],
    ["target gfx1100", "16:96 12:120 10:144 9:168 8:192 7:216 6:240 5:256"],
  ])("%s has the steps %s", (line, expected) => {
    expect(steps(line)).toBe(expected);
  });

  test("waves of 64 halve RDNA's register file, and CU mode its LDS", () => {
    expect(amd("target gfx1030 --wave-size 64 --cu-mode").limits).toMatchObject({
      waveSize: 64,
      totalVgprs: 512,
      ldsBytes: 65536,
      simds: 2,
    });
  });

  test("without a name, all processors are listed", () => {
    expect(gpu("amd", "target").stdout).toMatch(/^gfx600 .*^gfx942 .*MI300X.*^gfx1250 /ms);
  });
});

describe("literal", () => {
  // The bit patterns are IEEE 754's, and the sources those of the ISA manuals.
  test.each([
    ["0.5", "f16", "0x3800", 240],
    ["-4.0", "f64", "0xc010000000000000", 247],
    ["0.1", "f32", "0x3dcccccd", null],
    ["0.1", "f16", "0x2e66", null],
    ["65504.0", "f16", "0x7bff", null],
    ["6e-8", "f16", "0x0001", 129],
    ["0.0", "bf16", "0x0000", 128],
    ["-0.0", "f32", "0x80000000", null],
    ["-16", "i32", "0xfffffff0", 208],
    ["65", "i32", "0x00000041", null],
    ["0x3c003c00", "v2f16", "0x3c003c00", null],
    ["src:242", "bf16", "0x3f80", 242],
    ["src:248", "f64", "0x3fc45f306dc9c882", 248],
  ])("%s as %s is %s", (text, type, bits, source) => {
    expect(amd(`literal ${text} --type ${type} --gpu gfx1100`).readings).toMatchObject([{ bits, source }]);
  });
});

test("descriptor decodes a kernel of a library", () => {
  const { descriptor, fields } = amd("descriptor libsample.so histogram --gpu mi250x");
  expect(descriptor.groupSegmentFixedSize).toBe(32768);
  expect(fields).toContainEqual(expect.objectContaining({ name: "ACCUM_OFFSET", bits: [[5, 0]] }));
});

test.each([
  ["target h100", /gpu cuda/],
  ["target gfx942 --wave-size 32", /only waves of 64/],
  ["literal 70000.0 --type f16 --gpu gfx90a", /does not fit in f16/],
  ["literal 1 --type f16 --gpu gfx700", /It has i32, f32, i64, f64/],
  ["literal src:248 --gpu gfx700", /no inline constant of gfx700/],
  ["literal one --gpu gfx90a", /not a constant/],
  ["descriptor libsample.so saxpy", /Choose one with --gpu/],
  ["descriptor libsample.so saxpy --gpu mi300x", /MI300X would load no.*code for gfx90a, gfx1100$/m],
  ["descriptor code-object-v2.hsaco fill", /predates/],
  ["descriptor sample-sm_80.cubin saxpy", /only AMD's/],
])("amd %s says what is allowed", (line, message) => {
  expect(gpu("amd", ...line.split(" "))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
