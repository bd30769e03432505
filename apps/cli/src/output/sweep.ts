import { fraction } from "../analysis/device.js";
import { nameOf } from "../analysis/names.js";
import { keptCap, type Sweep, type Trial } from "../analysis/sweep.js";
import { nameCells } from "./name-cells.js";
import {
  type Column,
  hiddenRows,
  paragraph,
  rowLimit,
  type RowOptions,
  styled,
  table,
  terminalWidth,
} from "./terminal.js";
import { counted, number, percent, UNKNOWN } from "../text.js";

/** Launch bounds and `__maxnreg__` cannot be combined, and the bounds are the more portable. */
function inSource({ threads, threadsAssumed }: Sweep, { cap, result }: Trial): string | null {
  if (cap === null || !result) return null;
  return threadsAssumed ? `__maxnreg__(${cap})` : `__launch_bounds__(${threads}, ${result.occupancy.blocks})`;
}

function remark(sweep: Sweep, trial: Trial): string {
  if (!trial.result) return styled("red", "too few registers to assemble");
  if (!keptCap(trial)) return styled("yellow", "cap ignored: this ptxas lets launch bounds win");
  const text = inSource(sweep, trial) ?? "as it is";
  return trial === sweep.best ? `${text} ${styled("green", "◀ best")}` : text;
}

function advice(sweep: Sweep): string {
  const { best, trials } = sweep;
  const source = best && inSource(sweep, best);
  if (!best) return "No cap lets this block size launch.";
  if (!source)
    return trials.length > 1
      ? "No cap raises the occupancy without more spills."
      : "Registers do not limit its occupancy.";
  return `For a cap of ${number(best.cap)}, declare the kernel with ${source}. In PTX that is ${sweep.threadsAssumed ? `.maxnreg ${number(best.cap)}` : `.maxntid ${sweep.threads} .minnctapersm ${number(best.result?.occupancy.blocks)}`}.`;
}

export function sweepLines(sweeps: readonly Sweep[], options: RowOptions): string[] {
  const shown = sweeps
    .toSorted((a, b) => Number(b.trials.length > 1) - Number(a.trials.length > 1))
    .slice(0, rowLimit(options));
  const names = nameCells(shown, Math.max(terminalWidth() - 30, 20));
  const blocks = shown.flatMap((sweep, index) => {
    const columns: Column<Trial>[] = [
      { title: "Cap", numeric: true, cell: ({ cap }) => (cap === null ? "none" : number(cap)) },
      { title: "Regs", numeric: true, cell: ({ result }) => number(result?.registers) },
      { title: "Occ.", numeric: true, cell: ({ result }) => (result ? percent(fraction(result.occupancy)) : UNKNOWN) },
      { title: "Blocks", numeric: true, optional: 2, cell: ({ result }) => number(result?.occupancy.blocks) },
      { title: "Spill bytes", numeric: true, cell: ({ result }) => number(result?.spillBytes) },
      { title: "Stack", numeric: true, optional: 1, cell: ({ result }) => number(result?.stackBytes) },
      { title: "In source", cell: (trial) => remark(sweep, trial) },
    ];
    const title = `${styled("bold", names[index] ?? "")} at ${counted(sweep.threads, "thread")}${sweep.threadsAssumed ? " (assumed)" : ""}`;
    return [title, ...(sweep.trials.length > 1 ? table(sweep.trials, columns) : []), paragraph(advice(sweep)), ""];
  });
  const caveat =
    "Best is the highest occupancy among the caps that spill least. Only a timing can tell whether it is faster.";
  return [...blocks, ...hiddenRows(sweeps.length - shown.length, "kernel"), paragraph(styled("dim", caveat))];
}

export function sweepJson(sweep: Sweep): object {
  const { symbol, threads, threadsAssumed, trials, best } = sweep;
  const rows = trials.map((trial) => ({
    cap: trial.cap,
    ...(trial.result ?? { registers: null, spillBytes: null, stackBytes: null, occupancy: null }),
    keptCap: keptCap(trial),
    best: trial === best,
    source: keptCap(trial) ? inSource(sweep, trial) : null,
  }));
  return { name: nameOf(symbol), symbol, threads, threadsAssumed, trials: rows };
}
