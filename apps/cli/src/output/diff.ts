import type { Change, Comparison, Named } from "../analysis/diff/compare.js";
import { counted, listed, number, percent, printable } from "../text.js";
import { nameCells } from "./name-cells.js";
import {
  type Column,
  hiddenRows,
  paragraph,
  rowLimit,
  type RowOptions,
  styled,
  table,
  type WideColumn,
} from "./terminal.js";

const MINOR_ROWS = 5;

/** Such as "spills 0 → 24 instructions". */
export function describeChange({ metric, before, after, unit, maxWaves = 1 }: Change): string {
  switch (metric) {
    case "target":
      return after < before ? "target is gone" : "target is new";
    case "occupancy":
      return `occupancy ${percent(before / maxWaves)} → ${percent(after / maxWaves)}`;
    default:
      return `${metric} ${number(before)} → ${number(after)}${unit === metric ? "" : ` ${unit}`}`;
  }
}

export function summarise({ matched, regressions, improvements, changes, added, removed }: Comparison): string {
  const counts = [
    regressions.length > 0 && counted(regressions.length, "regression"),
    improvements.length > 0 && counted(improvements.length, "improvement"),
    changes.length > 0 && counted(changes.length, "change that passes", "changes that pass"),
    added.length > 0 && `${number(added.length)} added`,
    removed.length > 0 && `${number(removed.length)} removed`,
  ].filter((text) => text !== false);
  const verdict =
    counts.length === 0
      ? "no change"
      : regressions.length === 0
        ? `no regression, ${counts.join(", ")}`
        : counts.join(", ");
  return `${counted(matched, "kernel")} compared: ${verdict}.`;
}

/** What the summary's counts leave out. */
export function comparisonNotes({ copies, incomparable }: Comparison): string[] {
  const lacking = Object.entries(incomparable).flatMap(([metric, count]) =>
    count > 0 ? `the ${metric} of ${counted(count, "kernel")}` : [],
  );
  return [
    copies > 0 &&
      `A kernel that several modules hold counts once: ${counted(copies, "further copy was", "further copies were")} compared too.`,
    lacking.length > 0 && `Not compared, since a side lacks the figure or has it in another form: ${listed(lacking)}.`,
  ].filter((note) => note !== false);
}

export function shortNames(rows: readonly Named[], width: number): string[] {
  return nameCells(
    rows.map(({ symbol, name }) => ({ symbol: symbol ?? name })),
    width,
  );
}

const TARGET: Column<Named> = { title: "Target", cell: ({ target }) => printable(target) };
const KERNEL: WideColumn<Named> = { title: "Kernel", minWidth: 32, cells: shortNames };

function section<Row extends Named>(
  title: string,
  rows: readonly Row[],
  limit: number,
  columns: readonly Column<Row>[],
): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, limit);
  return ["", title, ...table(shown, [TARGET, ...columns], KERNEL), ...hiddenRows(rows.length - shown.length, "row")];
}

export function comparisonLines(comparison: Comparison, options: RowOptions): string[] {
  const change: Column<Change>[] = [{ title: "Change", cell: describeChange }];
  const minor = rowLimit(options, MINOR_ROWS);
  return [
    paragraph(summarise(comparison)),
    ...comparisonNotes(comparison).map((note) => paragraph(styled("dim", note))),
    ...section(styled("red", "Regressions"), comparison.regressions, rowLimit(options), change),
    ...section(styled("green", "Improvements"), comparison.improvements, minor, change),
    ...section(styled("cyan", "Changes that pass"), comparison.changes, minor, change),
    ...section(styled("cyan", "Added"), comparison.added, minor, [
      { title: "Spills", numeric: true, cell: ({ spills }) => number(spills?.amount) },
    ]),
    ...section(styled("cyan", "Removed"), comparison.removed, minor, []),
  ];
}
