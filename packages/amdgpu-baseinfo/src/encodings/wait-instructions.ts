import type { IsaVersion } from "../processors.js";
import { type Bits, extract, field, insert, MAX_OPERAND, maxOf, type OperandField, withUnusedBits } from "./fields.js";
import { cleanLine, isNumeric, parseInteger, syntaxError } from "./syntax.js";
import { isVersion1250, pairLayout, waitcntLayout } from "./wait-layouts.js";
import * as counters from "./waitcnt.js";

export interface WaitInstruction {
  /** `s_waitcnt`, `s_waitcnt_vscnt`, `s_wait_loadcnt_dscnt` and so on. */
  readonly mnemonic: string;
  readonly value: number;
}

interface Form {
  readonly mnemonic: string;
  readonly layout: Readonly<Record<string, Bits>>;
}

const WAITCNT = "s_waitcnt";
/** The instructions that start so take a register before the count. */
const WITH_REGISTER = "s_waitcnt_";

function singleForms(prefix: string, masks: Readonly<Record<string, number>>): Form[] {
  return Object.entries(masks).map(([counter, mask]) => ({
    mnemonic: prefix + counter,
    layout: { [counter]: [[31 - Math.clz32(mask), 0]] },
  }));
}

/** Counters that are given without a mnemonic go to the first of these that has them all. */
function formsOf(version: IsaVersion): Form[] {
  const waitcnt = { mnemonic: WAITCNT, layout: waitcntLayout(version) };
  if (version.major < 10) return [waitcnt];
  const [expcnt, storecnt] = [counters.getExpcntBitMask(version), counters.getStorecntBitMask(version)];
  if (version.major < 12) {
    const [vmcnt, lgkmcnt] = [counters.getVmcntBitMask(version), counters.getLgkmcntBitMask(version)];
    return [waitcnt, ...singleForms(WITH_REGISTER, { vscnt: storecnt, vmcnt, expcnt, lgkmcnt })];
  }
  const { memory, dscnt } = pairLayout(version);
  const is1250 = isVersion1250(version);
  return [
    ...singleForms("s_wait_", {
      loadcnt: counters.getLoadcntBitMask(version),
      storecnt,
      dscnt: counters.getDscntBitMask(version),
      kmcnt: counters.getKmcntBitMask(version),
      ...(is1250
        ? { xcnt: counters.getXcntBitMask(version) }
        : { expcnt, samplecnt: counters.getSamplecntBitMask(version), bvhcnt: counters.getBvhcntBitMask(version) }),
    }),
    { mnemonic: "s_wait_loadcnt_dscnt", layout: { loadcnt: memory, dscnt } },
    { mnemonic: "s_wait_storecnt_dscnt", layout: { storecnt: memory, dscnt } },
    ...(is1250 ? [] : [waitcnt]),
  ];
}

function requireForm(version: IsaVersion, mnemonic: string): Form {
  const forms = formsOf(version);
  const form = forms.find((candidate) => candidate.mnemonic === mnemonic);
  if (form) return form;
  throw new RangeError(`this processor has no ${mnemonic}. It has ${forms.map((each) => each.mnemonic).join(", ")}`);
}

function parseCounters(text: string, forms: readonly Form[]): WaitInstruction {
  const terms = text.split(/(?<=\)) ?[&,]? ?(?=\w)/).map((term) => {
    const [, name, saturates, count = ""] = /^([a-z]+)(_sat)? ?\(([^()]*)\)$/.exec(term) ?? [];
    if (name === undefined) throw syntaxError(text, "a number, or counters such as vmcnt(0) lgkmcnt(1)");
    return { name, saturates, count: count.trim() };
  });
  const form = forms.find(({ layout }) => terms.every(({ name }) => Object.hasOwn(layout, name)));
  if (!form) {
    const names = [...new Set(terms.map(({ name }) => name))].join(" with ");
    const allowed = new Set(forms.map(({ layout }) => Object.keys(layout).join(" + ")));
    throw new RangeError(`cannot wait for ${names} here. One instruction takes ${[...allowed].join(", or ")}`);
  }
  let value = Object.values(form.layout).reduce((idle, bits) => insert(idle, bits, counters.NO_WAIT), 0);
  for (const { name, saturates, count } of terms) {
    const bits = form.layout[name] ?? [];
    value = insert(value, bits, Math.min(parseInteger(count, name, saturates ? Infinity : maxOf(bits)), maxOf(bits)));
  }
  return { mnemonic: form.mnemonic, value };
}

function parseNumber(text: string, { mnemonic, layout }: Form): WaitInstruction {
  const [only, second] = Object.values(layout);
  if (only && !second) return { mnemonic, value: parseInteger(text, mnemonic, maxOf(only)) };
  // Compilers write a wait for nothing as -1.
  return { mnemonic, value: parseInteger(text, mnemonic, MAX_OPERAND, -0x8000) & MAX_OPERAND };
}

/**
 * Reads a whole instruction, or an operand alone. A number alone is for `s_waitcnt`, and counters such as
 * `loadcnt(0) dscnt(1)` pick their instruction.
 */
export function parseWaitInstruction(version: IsaVersion, text: string): WaitInstruction {
  const line = cleanLine(text).toLowerCase();
  const [start = "", mnemonic] = /^(s_\w+) ?/.exec(line) ?? [];
  const rest = line.slice(start.length);
  const operand = mnemonic?.startsWith(WITH_REGISTER) ? rest.replace(/^null ?,? ?/, "") : rest;
  if (isNumeric(operand)) return parseNumber(operand, requireForm(version, mnemonic ?? WAITCNT));
  return parseCounters(operand, mnemonic ? [requireForm(version, mnemonic)] : formsOf(version));
}

/** The operand of `s_waitcnt`, from a number or from counters such as `vmcnt(0) & lgkmcnt(1)`. */
export function parseWaitcnt(version: IsaVersion, text: string): number {
  return parseWaitInstruction(version, `${WAITCNT} ${text.replace(/^\s*s_waitcnt\b/i, "")}`).value;
}

/** The operand of `s_waitcnt`. Counters that are not waited for are left out, unless all are. */
export function formatWaitcnt(version: IsaVersion, encoded: number): string {
  const all = Object.entries(waitcntLayout(version));
  const awaited = all.filter(([, bits]) => extract(encoded, bits) < maxOf(bits));
  return (awaited.length > 0 ? awaited : all).map(([name, bits]) => `${name}(${extract(encoded, bits)})`).join(" ");
}

export function formatWaitInstruction(version: IsaVersion, { mnemonic, value }: WaitInstruction): string {
  if (mnemonic === WAITCNT) return `${mnemonic} ${formatWaitcnt(version, value)}`;
  return `${mnemonic} ${mnemonic.startsWith(WITH_REGISTER) ? "null, " : ""}0x${value.toString(16)}`;
}

function waitMeaning(count: number, max: number): string {
  if (count === max) return "no wait";
  return count === 0 ? "wait for all" : `wait until at most ${count} outstanding`;
}

export function getWaitFields(version: IsaVersion, { mnemonic, value }: WaitInstruction): OperandField[] {
  const fields = Object.entries(requireForm(version, mnemonic).layout).map(([name, bits]) =>
    field(name, bits, value, waitMeaning(extract(value, bits), maxOf(bits))),
  );
  return withUnusedBits(fields, value);
}
