import type { ElfFile } from "@gpu/binary";
import { SECTION_TYPE } from "./attributes.js";

/** `.nv.callgraph` is lists of pairs. A pair of 0 and one of these numbers starts each list. */
const LIST = { directCalls: -1, addressTaken: -2, indirectCalls: -3 };

/**
 * Gives the symbol indices of all functions that a function can reach, itself included. An indirect call reaches every
 * function of its prototype whose address is taken, as nvlink assumes when it sizes the stack.
 */
export function readCallGraph(elf: ElfFile): (symbolIndex: number) => ReadonlySet<number> {
  // Prototypes are nodes too, under negative numbers.
  const edges = new Map<number, number[]>();
  const connect = (from: number, to: number): void => {
    const targets = edges.get(from);
    if (targets) targets.push(to);
    else edges.set(from, [to]);
  };
  const section = elf.firstOfType(SECTION_TYPE.callGraph);
  const pairs = section && elf.fields(section, ".nv.callgraph");
  for (let at = 0, list = 0; pairs && at < pairs.size; at += 8) {
    const symbol = pairs.u32(at);
    const other = pairs.u32(at + 4) | 0;
    if (symbol === 0) list = other;
    else if (list === LIST.directCalls) connect(symbol, other);
    else if (list === LIST.addressTaken) connect(~other, symbol);
    else if (list === LIST.indirectCalls) connect(symbol, ~other);
  }
  return (symbolIndex) => {
    const reached = new Set([symbolIndex]);
    for (const node of reached) for (const next of edges.get(node) ?? []) reached.add(next);
    return reached;
  };
}
