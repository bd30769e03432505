export type Pair = readonly [string, string];

/** The second members of the pairs, by their first. */
export function group<Value>(pairs: readonly (readonly [string, Value])[]): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of pairs) {
    const values = groups.get(key) ?? [];
    values.push(value);
    groups.set(key, values);
  }
  return groups;
}

/** A constant that holds a text, typed so that the text is not repeated in the declaration file. */
export function textConstant(name: string, comment: string, lines: readonly string[]): string {
  return `/** ${comment} */\nexport const ${name}: string = \`\n${lines.join("\n")}\n\`;\n`;
}

/** Pairs of a stem and a suffix, as paragraphs of the stems that share their suffixes. The suffixes are indented. */
export function familyLines(pairs: readonly Pair[]): string[] {
  const stems = [...group(pairs)].map(([stem, suffixes]): Pair => [
    suffixes.map((text) => ` ${text}`).join("\n"),
    stem,
  ]);
  return [...group(stems)].flatMap(([suffixes, names], index) => [...(index > 0 ? [""] : []), ...names, suffixes]);
}

/** Splits a name before the first match of `suffix`, or else before its last word. */
export function splitName(name: string, suffix: RegExp): Pair {
  const at = suffix.exec(name)?.index ?? name.lastIndexOf("_");
  return [name.slice(0, at), name.slice(at)];
}
