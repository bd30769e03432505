import { describe, expect, test } from "vitest";
import {
  firstRocmFor,
  formatTargetId,
  genericTargetOf,
  overrideVersionFor,
  parseTargetId,
  PROCESSORS,
  selectCodeObject,
} from "../src/index.js";

describe("target IDs", () => {
  test.each([
    [" GFX90A:XNACK-:sramecc+\r\n", "gfx90a:sramecc+:xnack-"],
    ["Fiji", "gfx803"],
    ["gfx1399:xnack+", "gfx1399:xnack+"],
    ["gfx13-generic", "gfx13-generic"],
    ["amdgcnspirv", "amdgcnspirv"],
  ])("%j is %s", (text, expected) => {
    expect(formatTargetId(parseTargetId(text)!)).toBe(expected);
  });

  test.each(["", "gfx", "gfx90", "gfx110X", "sm_90", "gfx90a:", "gfx90a:xnack", "gfx90a:xnack+:xnack-", "gfx90a:ecc+"])(
    "%j is not one",
    (text) => expect(parseTargetId(text)).toBeUndefined(),
  );

  test("from gfx900 on, only gfx908 and gfx90a have no generic target", () => {
    const chips = PROCESSORS.filter(({ generic, isaVersion }) => !generic && isaVersion.major >= 9);
    expect(chips.map(({ name }) => name).filter((name) => !genericTargetOf(name))).toEqual(["gfx908", "gfx90a"]);
  });
});

/** Images are written `target` or `target@version`. */
function select(images: string, gpu: string, rocm?: string): string {
  const [major = 0, minor = 0] = rocm?.split(".").map(Number) ?? [];
  const list = images.split(" ").map((word) => {
    const [target = "", version] = word.split("@");
    return { word, target, codeObjectVersion: version === undefined ? undefined : Number(version) };
  });
  const result = selectCodeObject(list, parseTargetId(gpu)!, rocm === undefined ? undefined : { major, minor });
  const oldest = "oldestRocm" in result && result.oldestRocm;
  return [
    result.outcome,
    "cause" in result && result.cause,
    result.image?.word,
    oldest && `${oldest.major}.${oldest.minor}`,
  ]
    .filter(Boolean)
    .join(" ");
}

describe("the loader", () => {
  test.each([
    ["gfx1030", "gfx1031", "no no-code"],
    ["gfx90a:xnack+", "gfx90a:xnack-", "no xnack gfx90a:xnack+"],
    ["gfx90a:xnack+", "gfx90a", "no xnack gfx90a:xnack+"],
    ["gfx90a:xnack+ gfx90a:xnack-", "gfx90a", "native gfx90a:xnack-"],
    ["gfx90a", "gfx90a:xnack+", "native gfx90a"],
    ["gfx906:sramecc-", "gfx906", "uncertain sramecc gfx906:sramecc-"],
    ["gfx906:sramecc-", "gfx906:sramecc+", "no sramecc gfx906:sramecc-"],
    ["gfx906:sramecc- gfx906:sramecc+", "gfx906", "native gfx906:sramecc-"],
    ["gfx906:sramecc-:xnack+", "gfx906", "no xnack gfx906:sramecc-:xnack+"],
    ["gfx906:sramecc- amdgcnspirv", "gfx906", "jit amdgcnspirv 6.4"],
    ["amdgcnspirv gfx11-generic gfx1100@5", "gfx1100", "native gfx1100@5 5.2"],
    ["amdgcnspirv gfx11-generic gfx1100", "gfx1151", "native gfx11-generic 6.4"],
    ["gfx942:xnack+ gfx9-4-generic", "gfx942", "native gfx9-4-generic 6.4"],
    ["gfx9-generic", "gfx90a", "no no-code"],
    ["gfx12-generic", "gfx1250", "no no-code"],
    ["gfx1100@7", "gfx1100", "uncertain rocm-too-old gfx1100@7"],
    ["gfx900@2", "gfx900", "uncertain rocm-too-new gfx900@2"],
    ["gfx11-generic", "gfx1159", "uncertain unknown-processor gfx11-generic"],
    ["gfx10-1-generic", "gfx1039", "no no-code"],
    ["gfx12-generic gfx1201", "gfx1399", "no no-code"],
    ["unknown-0x7f", "gfx1399", "uncertain unknown-processor unknown-0x7f"],
    ["unknown-0x7f", "gfx1100", "no no-code"],
    ["gfx1399", "gfx1399", "native gfx1399"],
  ])("%s on %s: %s", (images, gpu, expected) => expect(select(images, gpu)).toBe(expected));

  test.each([
    ["gfx12-generic", "gfx1201", "6.2", "no rocm-too-old gfx12-generic 6.3"],
    ["gfx12-generic", "gfx1201", "6.3", "uncertain rocm-too-old gfx12-generic 6.4"],
    ["gfx12-generic", "gfx1201", "7.0", "native gfx12-generic 6.4"],
    ["gfx1100@6", "gfx1100", "6.3", "native gfx1100@6 6.3"],
    ["gfx906:sramecc-@6", "gfx906", "6.2", "no rocm-too-old gfx906:sramecc-@6 6.3"],
    ["amdgcnspirv", "gfx1100", "6.3", "no rocm-too-old amdgcnspirv 6.4"],
    ["gfx900@2", "gfx900", "3.5", "native gfx900@2 1.0"],
    ["gfx900@3", "gfx900", "6.4", "native gfx900@3 3.0"],
  ])("%s on %s with ROCm %s: %s", (images, gpu, rocm, expected) => expect(select(images, gpu, rocm)).toBe(expected));

  test("a format that is not in the tables has no first ROCm", () => {
    expect(firstRocmFor(7)).toBeUndefined();
  });

  test.each([5, undefined])(
    "a compressed bundle needs ROCm 6.2, with code objects of version %s",
    (codeObjectVersion) => {
      const images = [{ target: "gfx90a", codeObjectVersion, compressed: true }];
      const selection = selectCodeObject(images, { processor: "gfx90a" }, { major: 5, minor: 7 });
      expect(selection).toMatchObject({ outcome: "no", oldestRocm: { major: 6, minor: 2 } });
    },
  );
});

test.each([
  ["gfx1031", "gfx900 gfx1030 gfx1100", "10.3.0"],
  ["gfx1101", "gfx1100", "11.0.0"],
  ["gfx1103", "gfx1100 gfx1102", "11.0.2"],
  ["gfx1151", "gfx1100", "11.0.0"],
  ["gfx1012", "gfx1010:xnack-", "10.1.0"],
  ["gfx900", "gfx90c", "9.0.12"],
  ["gfx1102", "gfx1100 gfx1101", undefined],
  ["gfx1100", "gfx1101 gfx1151", undefined],
  ["gfx1010", "gfx1012 gfx1030", undefined],
  ["gfx906", "gfx900", undefined],
  ["gfx90a", "gfx908", undefined],
  ["gfx90c", "gfx900:xnack+", undefined],
  ["gfx1031", "gfx1030 gfx1031", undefined],
  ["gfx1201", "gfx1100", undefined],
])("the override for %s with code for %s is %s", (processor, targets, expected) => {
  expect(overrideVersionFor(processor, targets.split(" "))).toBe(expected);
});
