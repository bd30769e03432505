import { stripVTControlCharacters, styleText } from "node:util";
import textTable from "text-table";
import wrapAnsi from "wrap-ansi";
import { UsageError } from "../errors.js";
import { counted, printable } from "../text.js";

/** Where output goes to a file or a pipe, and `COLUMNS` is not set. */
const DEFAULT_WIDTH = 160;
const WRITE_CHARACTERS = 1 << 16;
const COLUMN_GAP = "  ";
const DEFAULT_ROWS = 20;

export function terminalWidth(): number {
  return (process.stdout.isTTY ? process.stdout.columns : Number(process.env.COLUMNS)) || DEFAULT_WIDTH;
}

/** Plain where standard output is no terminal, or `NO_COLOR` is set. */
export function styled(style: "bold" | "dim" | "red" | "yellow" | "green" | "cyan", text: string): string {
  return styleText(style, text, { stream: process.stdout });
}

/** Breaks prose at the edge of a terminal. In a file or a pipe, a sentence stays on one line. */
export function paragraph(text: string): string {
  return process.stdout.isTTY ? wrapAnsi(text, terminalWidth(), { trim: false }) : text;
}

/** Resolves to false where the reader has gone, as `head` does. The command then still ends with its own exit code. */
function flush(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error || (error as NodeJS.ErrnoException).code === "EPIPE") resolve(!error);
      else reject(new UsageError(`cannot write the result: ${error.message}`));
    });
  });
}

/** Writes pieces to standard output, no faster than its reader takes them. */
export async function write(pieces: Iterable<string>): Promise<void> {
  // Each error also reaches the callback in `flush`.
  process.stdout.on("error", () => undefined);
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < WRITE_CHARACTERS) continue;
    if (!(await flush(pending))) return;
    pending = "";
  }
  await flush(pending);
}

export function writeLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${line}\n`));
}

/** The blocks that have lines, with an empty line between them. */
export function spaced(blocks: readonly (readonly string[])[]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

export function warn(message: string): void {
  process.stderr.write(`gpu: ${message.split("\n").map(printable).join("\n")}\n`);
}

export interface Column<Row> {
  readonly title: string;
  readonly numeric?: boolean;
  /** On a narrow terminal, columns give way in the order of this number. Others always stay. */
  readonly optional?: number;
  cell(row: Row): string;
}

/** The last column, which gets the room that the others leave. */
export interface WideColumn<Row> {
  readonly title: string;
  readonly minWidth: number;
  cells(rows: readonly Row[], width: number): readonly string[];
}

function visibleLength(text: string): number {
  return (text.includes("\x1b") ? stripVTControlCharacters(text) : text).length;
}

/** Cells must be `printable` already, since they may be coloured. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[], wide?: WideColumn<Row>): string[] {
  let drawn = columns.map((column) => {
    const cells = [styled("bold", column.title), ...rows.map((row) => column.cell(row))];
    return { ...column, cells, width: cells.reduce((most, cell) => Math.max(most, visibleLength(cell)), 0) };
  });
  const room = (): number => drawn.reduce((left, { width }) => left - width - COLUMN_GAP.length, terminalWidth());
  const byExpendability = drawn
    .filter(({ optional }) => optional)
    .sort((a, b) => (a.optional ?? 0) - (b.optional ?? 0));
  for (const column of byExpendability) {
    if (room() < (wide?.minWidth ?? -COLUMN_GAP.length)) drawn = drawn.filter((other) => other !== column);
  }
  const cells = drawn.map((column) => column.cells);
  if (wide)
    cells.push([styled("bold", wide.title), ...wide.cells(rows, Math.max(room(), Math.ceil(wide.minWidth / 2)))]);
  const grid = Array.from({ length: rows.length + 1 }, (_, row) => cells.map((column) => column[row] ?? ""));
  const align = drawn.map(({ numeric }) => (numeric ? "r" : "l"));
  return textTable(grid, { align, hsep: COLUMN_GAP, stringLength: visibleLength }).split("\n");
}

export interface RowOptions {
  readonly top?: number;
  readonly all?: boolean;
}

export function rowLimit({ top, all }: RowOptions, byDefault = DEFAULT_ROWS): number {
  return all ? Infinity : (top ?? byDefault);
}

/** The line under a table that was cut short. */
export function hiddenRows(hidden: number, noun: string): string[] {
  if (hidden <= 0) return [];
  return [paragraph(styled("dim", `${counted(hidden, `more ${noun}`)} hidden: use --top N or --all.`))];
}
