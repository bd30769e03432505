import { formatVersion } from "@gpu/cuda-version";
import type { Generation } from "../analysis/check/generations.js";
import { requirementsOf } from "../analysis/check/requirements.js";
import { type MissingKernel, type Result, type Verdict, withOutcome } from "../analysis/check/verdict.js";
import type { Platform } from "../analysis/loading.js";
import { nameOf } from "../analysis/names.js";
import { counted, listed, printable, UNKNOWN } from "../text.js";
import { explainVerdict, fixWithFlags, loadedCode, VENDOR_NAMES } from "./check-explanation.js";
import { nameCells } from "./name-cells.js";
import { type Column, hiddenRows, paragraph, rowLimit, type RowOptions, styled, table } from "./terminal.js";

const COLOURS = {
  native: "green",
  jit: "cyan",
  partial: "yellow",
  no: "red",
  uncertain: "yellow",
} as const satisfies Record<Verdict, string>;
const MISSING_ROWS = 10;
const PRODUCTS_SHOWN = 3;

export function resultJson(result: Result, platform: Platform): object {
  const { gpu, verdict, missing } = result;
  const explanation = explainVerdict(result, platform);
  const { driver, rocm } = requirementsOf(result);
  return {
    gpu: gpu.label,
    target: gpu.target,
    verdict,
    reason: explanation.reasons.join(" "),
    fix: fixWithFlags(explanation) ?? null,
    flags: explanation.rebuild?.flags ?? null,
    oldestDriver: driver
      ? { linux: driver.linuxDriver, windows: driver.windowsDriver ?? null, cuda: formatVersion(driver.version) }
      : null,
    oldestRocm: rocm ? formatVersion(rocm) : null,
    modules: Object.fromEntries(
      (["native", "jit", "no", "uncertain"] as const).map((outcome) => [outcome, withOutcome(result, outcome).length]),
    ),
    missingKernels: verdict === "partial" ? missing.map((kernel) => ({ name: nameOf(kernel.symbol), ...kernel })) : [],
  };
}

function missingLines(missing: readonly MissingKernel[], options: RowOptions): string[] {
  const shown = missing.slice(0, rowLimit(options, MISSING_ROWS));
  const columns: Column<MissingKernel>[] = [
    {
      title: "Built for",
      cell: ({ targets }) => printable(targets.length > 3 ? `${targets.slice(0, 3).join(" ")} …` : targets.join(" ")),
    },
    { title: "Variant", optional: 1, cell: ({ variant }) => (variant ? "likely" : "") },
  ];
  return [
    "",
    ...table(shown, columns, { title: "Missing kernel", minWidth: 32, cells: nameCells }),
    ...hiddenRows(missing.length - shown.length, "kernel"),
  ];
}

export function resultLines(result: Result, platform: Platform, options: RowOptions): string[] {
  const { gpu, verdict, missing } = result;
  const { reasons, fix, rebuild } = explainVerdict(result, platform);
  const title = gpu.label === gpu.target ? gpu.label : `${gpu.label} (${gpu.target})`;
  return [
    `${styled("bold", printable(title))}: ${styled(COLOURS[verdict], verdict)}`,
    ...reasons.map((reason) => paragraph(printable(reason))),
    ...(fix === undefined ? [] : [paragraph(`${styled("bold", "Fix:")} ${printable(fix)}`)]),
    ...Object.entries(rebuild?.flags ?? {}).map(([tool, flag]) => `  ${styled("dim", tool.padEnd(8))} ${flag}`),
    ...(verdict === "partial" && missing.length > 0 ? missingLines(missing, options) : []),
  ];
}

export function matrixLines(rows: readonly (Generation & { result: Result })[]): string[] {
  type Row = (typeof rows)[number];
  // With nothing to load, every row would say the same.
  if (rows.every(({ result }) => result.modules.length === 0))
    return [...new Set(rows.flatMap(({ result }) => explainVerdict(result, {}).reasons))].map(paragraph);
  const needs = ({ result }: Row): string => {
    const { driver, rocm } = requirementsOf(result);
    if (driver) return `driver ${driver.driverBranch}`;
    if (rocm) return `ROCm ${formatVersion(rocm)}`;
    return withOutcome(result, "native", "jit").length > 0 ? UNKNOWN : "";
  };
  const through = ({ result }: Row): string =>
    result.verdict === "partial"
      ? `${counted(result.missing.length, "kernel")} missing`
      : printable(loadedCode(withOutcome(result, "native", "jit")));
  const columns: Column<Row>[] = [
    { title: "Target", cell: ({ gpu }) => gpu.target },
    { title: "Verdict", cell: ({ result }) => styled(COLOURS[result.verdict], result.verdict) },
    { title: "Through", optional: 1, cell: through },
    { title: "Needs", optional: 2, cell: needs },
  ];
  const cells = (shown: readonly Row[], width: number): string[] =>
    shown.map(({ products }) =>
      products
        .slice(0, PRODUCTS_SHOWN)
        .reduce((text, name) => (text.length + name.length + 2 <= width ? `${text}, ${name}` : text), "")
        .slice(2),
    );
  const absent = Object.entries(VENDOR_NAMES).flatMap(([vendor, name]) =>
    rows.some(({ gpu }) => gpu.vendor === vendor) ? [] : name,
  );
  const notes = [
    absent.length > 0 ? `There is no code for ${listed(absent)} GPUs. ` : "",
    "Give --gpu for the cause and the fix.",
  ];
  return [
    ...table(rows, columns, { title: "Such as", minWidth: 24, cells }),
    "",
    paragraph(styled("dim", notes.join(""))),
  ];
}
