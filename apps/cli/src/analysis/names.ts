import { demangle, shortenNames, templateName } from "@gpu/binary/demangle";
import { remembered } from "../remembered.js";

/** nvcc -rdc puts a mark of the file, and the length of that mark, in front of a static kernel's symbol. */
function withoutStaticMark(symbol: string): string {
  if (!symbol.startsWith("__nv_static_")) return symbol;
  return symbol.replace(/^__nv_static_(\d+)__(.*)$/, (_, length: string, rest: string) =>
    rest.slice(Number(length)).replace(/^_(?=_Z)/, ""),
  );
}

export const nameOf = remembered((symbol) => demangle(withoutStaticMark(symbol)));
export const templateOf = remembered((symbol) => templateName(withoutStaticMark(symbol)));

/** Shortened together, so that they stay distinct. */
export function shortNamesOf(symbols: readonly string[], width: number): string[] {
  return shortenNames(symbols.map(withoutStaticMark), width);
}
