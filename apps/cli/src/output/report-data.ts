import type { Result } from "../analysis/check/verdict.js";
import type { Change, Comparison } from "../analysis/diff/compare.js";
import { nameOf, shortNamesOf } from "../analysis/names.js";
import type { Sizes } from "../analysis/size/account.js";
import type { Amount } from "../analysis/size/amount.js";
import { type Image, type Kernel, type Problem, UNKNOWN_FIGURES } from "../records.js";
import { explainVerdict, fixWithFlags } from "./check-explanation.js";
import { comparisonNotes, describeChange, summarise } from "./diff.js";
import type {
  BaselineData,
  ChangeRow,
  Figure,
  GenerationRow,
  KernelColumns,
  ReportData,
  SizeNode,
} from "./report-format.js";

/** What the table's first column holds in a window of 1,280 pixels. The browser would cut off what tells names apart. */
const SHORT_NAME_WIDTH = 56;

export interface Findings {
  readonly title: string;
  readonly kernels: readonly Kernel[];
  readonly generations: readonly { readonly products: readonly string[]; readonly result: Result }[];
  readonly sizes: Sizes | undefined;
  readonly baseline: { readonly label: string; readonly comparison: Comparison } | undefined;
  readonly problems: readonly Problem[];
}

/** The first row of a kernel within one image, or within one target. */
type FindRow = (symbol: string, within: Image | string) => number | undefined;

function rowFinder(kernels: readonly Kernel[]): FindRow {
  const rows = new Map<Image | string, Map<string, number>>();
  for (const [row, { symbol, image }] of kernels.entries()) {
    for (const within of [image, image.target]) {
      const bySymbol = rows.get(within) ?? new Map<string, number>();
      rows.set(within, bySymbol);
      if (!bySymbol.has(symbol)) bySymbol.set(symbol, row);
    }
  }
  return (symbol, within) => rows.get(within)?.get(symbol);
}

/** The distinct values, and for each of the given ones its place among them. */
function numbered<T>(values: readonly T[]): [distinct: T[], indices: number[]] {
  const places = new Map<T, number>();
  const indices = values.map((value) => {
    const place = places.get(value) ?? places.size;
    places.set(value, place);
    return place;
  });
  return [[...places.keys()], indices];
}

function sizeTree(title: string, { total, targets, rest }: Sizes, findRow: FindRow): SizeNode {
  const node = (name: SizeNode["name"], { storedBytes, bytes }: Amount, children?: SizeNode[]): SizeNode => ({
    name,
    storedBytes,
    bytes,
    children,
  });
  const targetNodes = targets.map((target) => {
    const templates = target.templates.map((template) =>
      node(
        template.name,
        template,
        template.kernels.map((kernel) => node(findRow(kernel.symbol, kernel.image) ?? nameOf(kernel.symbol), kernel)),
      ),
    );
    return node(
      target.name,
      target,
      templates.length > 0 ? [...templates, node("metadata, data and other code", target.rest)] : undefined,
    );
  });
  return node(title, total, [...targetNodes, ...rest.map((part) => node(part.name, part))]);
}

function generationRow({ products, result }: Findings["generations"][number]): GenerationRow {
  const explanation = explainVerdict(result, {});
  const fix = fixWithFlags(explanation);
  return {
    target: result.gpu.target,
    products,
    verdict: result.verdict,
    explanation: [...explanation.reasons, ...(fix === undefined ? [] : [`Fix: ${fix}`])].join("\n"),
  };
}

function baselineData(label: string, comparison: Comparison, findRow: FindRow): BaselineData {
  const row = (change: Change): ChangeRow => ({
    name: findRow(change.symbol ?? "", change.target) ?? change.name,
    target: change.target,
    change: describeChange(change),
  });
  return {
    label,
    notes: [summarise(comparison), ...comparisonNotes(comparison)],
    regressions: comparison.regressions.map(row),
    improvements: comparison.improvements.map(row),
  };
}

export function reportData({ title, kernels, generations, sizes, baseline, problems }: Findings): ReportData {
  const [symbols, name] = numbered(kernels.map(({ symbol }) => symbol));
  const [images, image] = numbered(kernels.map((kernel) => kernel.image));
  const short = shortNamesOf(symbols, SHORT_NAME_WIDTH);
  const columns = (Object.keys(UNKNOWN_FIGURES) as Figure[]).map((key) => [key, kernels.map((kernel) => kernel[key])]);
  const findRow = rowFinder(kernels);
  return {
    title,
    names: symbols.map((symbol, index) => ({ symbol, full: nameOf(symbol), short: short[index] ?? symbol })),
    images: images.map((own) => ({ ...own, path: own.portablePath })),
    kernels: { name, image, figures: Object.fromEntries(columns) as KernelColumns["figures"] },
    generations: generations.map(generationRow),
    sizes: sizes ? sizeTree(title, sizes, findRow) : null,
    baseline: baseline ? baselineData(baseline.label, baseline.comparison, findRow) : null,
    problems,
  };
}
