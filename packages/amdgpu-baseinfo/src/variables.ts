const MANAGED_SUFFIX = ".managed";

export interface AmdVariable {
  readonly symbol: string;
  readonly kind: "global" | "constant" | "managed";
  readonly bytes: number;
}

/** The variable, if this is the symbol of a managed one's first value. */
export function managedVariableOf(symbol: string): string | undefined {
  return symbol.endsWith(MANAGED_SUFFIX) ? symbol.slice(0, -MANAGED_SUFFIX.length) : undefined;
}

/** HIP makes two of a managed variable: a pointer under its name, and its first value under `NAME.managed`. */
export function mergeManaged(variables: readonly AmdVariable[]): AmdVariable[] {
  const names = new Set(variables.map(({ symbol }) => symbol));
  return variables.flatMap((variable) => {
    const { symbol, bytes } = variable;
    const managed = managedVariableOf(symbol);
    if (managed !== undefined) return { symbol: managed, kind: "managed", bytes };
    return names.has(symbol + MANAGED_SUFFIX) ? [] : variable;
  });
}
