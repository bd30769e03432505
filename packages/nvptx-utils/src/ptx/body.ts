import { hasMagic } from "@gpu/binary";
import { readPragma, skipFile } from "./declarations.js";
import { byteSet, Char, type Scanner, WORD_CHARACTERS } from "./scanner.js";
import { mention, type Routine, type Symbols } from "./symbols.js";
import type { VariableReader } from "./variables.js";

/** A dot counts, so that the `x` of `%tid.x` is not taken for a name. */
const IN_TOKEN = byteSet(`${WORD_CHARACTERS}.`);

/** Most of a module's bytes pass through here. Four at a step take half the time. */
function nextStop(bytes: Uint8Array, from: number, stops: Uint8Array): number {
  let at = from;
  for (; at + 4 <= bytes.length; at += 4) {
    const firstPair = (stops[bytes[at] ?? 0] ?? 0) | (stops[bytes[at + 1] ?? 0] ?? 0);
    const secondPair = (stops[bytes[at + 2] ?? 0] ?? 0) | (stops[bytes[at + 3] ?? 0] ?? 0);
    if ((firstPair | secondPair) !== 0) break;
  }
  while (at < bytes.length && stops[bytes[at] ?? 0] === 0) at++;
  return at;
}

/** Passes over function bodies. Of an instruction it sees only where it ends and which symbols it mentions. */
export class BodyReader {
  constructor(
    private readonly scanner: Scanner,
    private readonly symbols: Symbols,
    private readonly variables: VariableReader,
  ) {}

  read(routine: Routine): void {
    const { scanner, symbols } = this;
    scanner.expect(Char.OpenBrace);
    const start = scanner.position - 1;
    symbols.enterScope();
    for (const { name } of routine.signature.parameters) symbols.hide(name);
    for (const { name } of routine.signature.returns) symbols.hide(name);
    while (symbols.depth > 0) {
      const next = scanner.peek();
      if (next === Char.Dot) this.readDirective(routine);
      else if (next === Char.OpenBrace) {
        scanner.position++;
        symbols.enterScope();
      } else if (next === Char.CloseBrace) {
        scanner.position++;
        symbols.leaveScope();
      } else if (next === Char.At) {
        scanner.position++;
        scanner.accept(Char.Bang);
        scanner.skipWord("a predicate");
      } else if (next === Char.End) throw scanner.unclosed("function body", start);
      else if (next === Char.Semicolon) scanner.position++;
      else if (IN_TOKEN[next]) this.readStatement(routine, this.atCall() ? "call" : "use");
      else throw scanner.unexpected("an instruction");
    }
  }

  private atCall(): boolean {
    const { bytes, position } = this.scanner;
    return (
      bytes[position] === Char.LowerC &&
      hasMagic(bytes, "call", position) &&
      this.scanner.wordEnd(position) === position + 4
    );
  }

  private readDirective(routine: Routine): void {
    const { scanner } = this;
    const start = scanner.position;
    if (scanner.acceptDirective("loc")) return this.skipLocation();
    const directive = scanner.directive() ?? "";
    if (directive === "reg" || directive === "param") this.readStatement(routine, "declare");
    else if (directive === "pragma") routine.spillsToShared = readPragma(scanner) || routine.spillsToShared;
    else if (directive === "file") skipFile(scanner);
    else if (directive === "entry") throw scanner.unexpected('"}"', start);
    // What is left is .callprototype and the like. To ptxas, being in .calltargets does not take a function's address.
    else if (!this.variables.read(directive, "internal", routine)) this.readStatement(routine, "ignore");
  }

  /** `.loc 1 2 3, function_name label+4, inlined_at 1 2 3` has no semicolon, and need not end its line. */
  private skipLocation(): void {
    const { scanner } = this;
    for (;;) {
      while (scanner.atDigit()) scanner.skipWord("a number");
      if (!scanner.accept(Char.Comma)) return;
      scanner.skipWord('"function_name" or "inlined_at"');
      scanner.accept(Char.Dot);
      scanner.skipWord("a label or a number");
      scanner.accept(Char.Plus);
    }
  }

  /** Goes past the next semicolon, or a label's colon. */
  private readStatement({ uses }: Routine, role: "use" | "call" | "declare" | "ignore"): void {
    const { scanner, symbols } = this;
    const { bytes } = scanner;
    const { stops } = symbols;
    const start = scanner.position;
    let called = false;
    let braces = 0;
    for (let at = start; ; at++) {
      at = nextStop(bytes, at, stops);
      const byte = bytes[at];
      if (byte === undefined) throw scanner.unclosed("statement", start);
      if (byte === Char.Semicolon) {
        if (braces > 0) throw scanner.unexpected('"}"', at);
        if (role === "call" && !called) uses.callsPointer = true;
        scanner.position = at + 1;
        return;
      }
      if (byte === Char.Colon) {
        scanner.position = at + 1;
        if (bytes[at + 1] !== Char.Colon) return;
        // As in ld.shared::cta.
        at = scanner.wordEnd(at + 2) - 1;
      } else if (byte === Char.OpenBrace) braces++;
      else if (byte === Char.CloseBrace || byte === 0) {
        if (byte === 0 || --braces < 0) throw scanner.unexpected('";"', at);
      } else if (byte === Char.Slash) at = Math.max(scanner.commentEnd(at) - 1, at);
      else if (at > start && !IN_TOKEN[bytes[at - 1] ?? 0]) {
        const end = scanner.wordEnd(at);
        const symbol = role === "ignore" ? undefined : symbols.find(at, end);
        if (symbol && role === "declare") symbols.hide(scanner.text(at, end));
        else if (symbol?.kind === "func" && role === "call" && !called) {
          uses.callees.add(symbol);
          called = true;
        } else if (symbol) mention(uses, symbol);
        at = end - 1;
      }
    }
  }
}
