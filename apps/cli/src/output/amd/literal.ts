import type { LiteralReading } from "../../analysis/amd/literal.js";
import { styled, table } from "../terminal.js";

export function literalLines(readings: readonly LiteralReading[]): string[] {
  return table(readings, [
    { title: "Type", cell: ({ type }) => type },
    { title: "Bits", numeric: true, cell: ({ bits }) => bits },
    { title: "Source", numeric: true, cell: ({ source }) => (source === null ? "" : String(source)) },
    { title: "Encoding", cell: ({ text }) => (text === null ? styled("yellow", "not inline") : `inline ${text}`) },
  ]);
}
