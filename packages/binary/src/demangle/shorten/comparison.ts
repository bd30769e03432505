import { groupBy } from "../../group.js";
import { outline } from "./outline.js";

/** A name or an argument, seen beside the others that stand in its place among its siblings. */
export interface Compared {
  readonly frame: Frame;
  readonly items: readonly Compared[];
  /** Whether anything else stands in its place. */
  readonly varies: boolean;
  /** Its text in each style, once asked for. */
  readonly texts: (string | undefined)[];
}

interface Frame {
  readonly whole: readonly string[];
  /** Without the qualifiers, or without those that do not tell it from another frame. */
  readonly plain: readonly string[];
  readonly varies: boolean;
  /** Whether another frame differs from it only in the number of items, as with a variadic template. */
  readonly lengthTells: boolean;
  /** For each item, whether it tells apart any texts that the items before it do not. */
  readonly decisive: readonly boolean[];
}

/** Deeper arguments are not taken apart, which keeps the time linear. */
const MAX_DEPTH = 12;
const GAP = "\0";
const QUALIFIER = /(?<![\w$>)}:])(?:(?:[\w$]+|\(anonymous namespace\))::)+/g;

/** Leaves out qualifiers. Of frames that would then read the same, each keeps those that not all of them have. */
function plainFrames(frames: readonly string[]): Map<string, string> {
  const plain = new Map<string, string>();
  for (const [bare, alike] of groupBy(frames, (frame) => frame.replace(QUALIFIER, ""))) {
    if (alike.length === 1) {
      plain.set(alike[0], bare);
      continue;
    }
    const scopesOf = (text: string): string[] => text.split(/(?<=::)/);
    const users = groupBy(
      alike.flatMap((frame) => [...new Set(frame.match(QUALIFIER)?.flatMap(scopesOf))]),
      (scope) => scope,
    );
    const telling = (qualifier: string): string =>
      scopesOf(qualifier)
        .filter((scope) => users.get(scope)?.length !== alike.length)
        .join("");
    for (const frame of alike) plain.set(frame, frame.replace(QUALIFIER, telling));
  }
  return plain;
}

function decisiveColumns(rows: readonly (readonly string[])[], columnCount: number): boolean[] {
  let classes = rows.length > 1 ? [rows] : [];
  return Array.from({ length: columnCount }, (_, column) => {
    const finer = classes.flatMap((members) => [...groupBy(members, (row) => row[column] ?? "").values()]);
    const isDecisive = finer.length > classes.length;
    classes = finer.filter((members) => members.length > 1);
    return isDecisive;
  });
}

/** Compares texts argument by argument, among those that have the same frame. */
export function compare(texts: readonly string[], depth = 0): Map<string, Compared> {
  const outlines = Array.from(new Set(texts), (text) => ({
    text,
    ...(depth < MAX_DEPTH ? outline(text) : { frame: [text], items: [] }),
  }));
  const byFrame = groupBy(outlines, ({ frame }) => frame.join(GAP));
  const plain = plainFrames([...byFrame.keys()]);
  const closeUp = (key: string): string => key.replaceAll(`${GAP}, `, "");
  const byClosedFrame = groupBy(byFrame.keys(), closeUp);
  const compared = new Map<string, Compared>();
  for (const [key, alike] of byFrame) {
    const [first] = alike;
    const rows = alike.map(({ items }) => items);
    const frame: Frame = {
      whole: first.frame,
      plain: plain.get(key)?.split(GAP) ?? first.frame,
      varies: byFrame.size > 1,
      lengthTells: byClosedFrame.get(closeUp(key))?.length !== 1,
      decisive: decisiveColumns(rows, first.items.length),
    };
    const columns = first.items.map((_, i) =>
      compare(
        rows.map((row) => row[i] ?? ""),
        depth + 1,
      ),
    );
    for (const { text, items } of alike) {
      const parts = items.map((item, i) => columns[i]?.get(item)).filter((part) => part !== undefined);
      compared.set(text, { frame, items: parts, varies: outlines.length > 1, texts: [] });
    }
  }
  return compared;
}
