import type { PtxLinkage, PtxVariable } from "./model.js";
import { byteSet, type Scanner } from "./scanner.js";
import type { Signature } from "./signature.js";

/** What a body or an initialiser mentions. */
interface Uses {
  readonly shared: Set<SharedSymbol>;
  readonly callees: Set<Routine>;
  callsPointer: boolean;
  /** It comes by the address of a function, perhaps through a table. */
  takesAddress: boolean;
}

export function noUses(): Uses {
  return { shared: new Set(), callees: new Set(), callsPointer: false, takesAddress: false };
}

/** An entry or function, over all its declarations. */
export interface Routine {
  readonly kind: "entry" | "func";
  /** Where it is first declared. */
  readonly offset: number;
  readonly uses: Uses;
  /** The shared variables of its body that take room even if nothing mentions them. */
  readonly locals: SharedSymbol[];
  signature: Signature;
  linkage: PtxLinkage;
  defined: boolean;
  aliasOf: string | undefined;
  addressTaken: boolean;
  spillsToShared: boolean;
}

export interface SharedSymbol {
  readonly kind: "shared";
  readonly variable: PtxVariable;
  readonly owner: Routine | undefined;
  /** Its place among the module's variables. */
  readonly index: number;
}

/** A `table` is a variable that holds addresses of functions. An `other` is of interest only in that it hides a name. */
type PtxSymbol = Routine | SharedSymbol | { readonly kind: "table" } | { readonly kind: "other" };

function fingerprint(length: number, first: number, last: number): number {
  return ((length << 14) | (first << 7) | last) & 0x3fffffff;
}

/** The names in scope that bear on shared memory. Nearly every other word is turned down without being decoded. */
export class Symbols {
  /** The bytes at which to look up from passing over an instruction: punctuation, and the first of each name here. */
  readonly stops = byteSet(";:{}/\0");
  private readonly fingerprints = new Set<number>();
  private readonly byName = new Map<string, PtxSymbol>();
  private readonly hidden: { name: string; outer: PtxSymbol | undefined; depth: number }[] = [];
  /** 0 at module scope. */
  depth = 0;

  constructor(private readonly scanner: Scanner) {}

  declare(name: string, symbol: PtxSymbol): void {
    if (this.depth > 0) this.hidden.push({ name, outer: this.byName.get(name), depth: this.depth });
    this.byName.set(name, symbol);
    this.stops[name.charCodeAt(0)] = 1;
    this.fingerprints.add(fingerprint(name.length, name.charCodeAt(0), name.charCodeAt(name.length - 1)));
  }

  /** Declares something of no interest. */
  hide(name: string): void {
    if (this.depth > 0 && this.byName.has(name)) this.declare(name, { kind: "other" });
  }

  get(name: string): PtxSymbol | undefined {
    return this.byName.get(name);
  }

  /** The symbol that a range of the text names. */
  find(start: number, end: number): PtxSymbol | undefined {
    const { bytes } = this.scanner;
    const possible = this.fingerprints.has(fingerprint(end - start, bytes[start] ?? 0, bytes[end - 1] ?? 0));
    return possible ? this.byName.get(this.scanner.text(start, end)) : undefined;
  }

  enterScope(): void {
    this.depth++;
  }

  leaveScope(): void {
    for (let last = this.hidden.at(-1); last?.depth === this.depth; last = this.hidden.at(-1)) {
      this.hidden.pop();
      if (last.outer) this.byName.set(last.name, last.outer);
      else this.byName.delete(last.name);
    }
    this.depth--;
  }
}

/** Records a mention other than as the target of a call. */
export function mention(uses: Uses, symbol: PtxSymbol): void {
  if (symbol.kind === "shared") uses.shared.add(symbol);
  if (symbol.kind === "func") symbol.addressTaken = true;
  if (symbol.kind === "func" || symbol.kind === "table") uses.takesAddress = true;
}
