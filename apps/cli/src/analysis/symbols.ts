import { groupBy } from "@gpu/binary";
import { type ReadImage, VARIABLE_KINDS, type Variable } from "../records.js";
import { compareText, distinctTargets } from "./select.js";

export interface SymbolSummary extends Variable {
  readonly targets: readonly string[];
  /** How many modules define it. A variable in a header has a copy in each. */
  readonly modules: number;
}

/** The rarer kinds first, and then the largest. */
export function summariseSymbols(images: readonly ReadImage[]): SymbolSummary[] {
  const all = images.flatMap(({ image, variables = [] }) => variables.map((variable) => ({ image, variable })));
  const groups = groupBy(all, ({ variable: { kind, bytes, symbol } }) => `${kind} ${String(bytes)} ${symbol}`);
  const summaries = Array.from(groups.values(), (members) => ({
    ...members[0].variable,
    targets: distinctTargets(members.map(({ image }) => image)),
    modules: new Set(members.map(({ image }) => `${image.module} ${image.path}`)).size,
  }));
  const rank = ({ kind }: Variable): number => VARIABLE_KINDS.indexOf(kind);
  return summaries.sort(
    (a, b) => rank(a) - rank(b) || (b.bytes ?? 0) - (a.bytes ?? 0) || compareText(a.symbol, b.symbol),
  );
}
