/** Hands out names that differ from each other and from those it began with. */
export class UniqueNames {
  readonly #lastSuffix: Map<string, number>;

  constructor(taken: readonly string[] = []) {
    this.#lastSuffix = new Map(taken.map((name) => [name, 1]));
  }

  claim(wish: string): string {
    let name = wish;
    let suffix = this.#lastSuffix.get(wish) ?? 1;
    while (this.#lastSuffix.has(name)) name = `${wish}_${++suffix}`;
    this.#lastSuffix.set(name, 1).set(wish, suffix);
    return name;
  }
}

/** The text itself if it has the form of a C identifier, and otherwise something close that has. */
export function toIdentifier(text: string): string {
  return text.replaceAll(/\W+/g, "_").replace(/^(?=\d|$)/, "_");
}
