import { DiagnosticList, jobOf, LogReader, LogScanner, parseCompilerMessage, SEVERITY_CUE } from "@gpu/binary/log";
import { type Figure, FunctionReader } from "./functions.js";
import type { Diagnostic, RemarkLog } from "./types.js";

const FIGURES: Readonly<Record<string, Figure>> = {
  SGPRs: "sgprs",
  TotalSGPRs: "sgprs",
  VGPRs: "vgprs",
  AGPRs: "agprs",
  "ScratchSize [bytes/lane]": "scratchBytes",
  "Dynamic Stack": "dynamicStack",
  "Occupancy [waves/SIMD]": "occupancy",
  "SGPRs Spill": "sgprSpills",
  "VGPRs Spill": "vgprSpills",
  "LDS Size [bytes/block]": "ldsBytes",
};

const LABELS = ["Function Name", ...Object.keys(FIGURES)].join("|").replace(/[[\]]/g, "\\$&");

/** Clang puts the word after the place and llc before it. The linker leaves it out, and its column is always 0. */
const REMARK = new RegExp(String.raw`(?:remark|:0): \s{0,8}(${LABELS}): (\S+)`);

const MESSAGES: readonly (readonly [Diagnostic["tool"], RegExp])[] = [
  [
    "amdgpu",
    /^(?:local memory|stack (?:frame )?size|[a-z ]{0,24}registers) (?:\(\d+\) exceeds limit|limit (?:of \d+ )?exceeded)/,
  ],
  ["amdgpu", /^failed to meet occupancy target/],
  ["amdgpu", /^(?:ran out of registers|inline assembly requires more registers)/],
  ["clang", /^(?:unsupported (?:HIP|AMDGPU) gpu architecture|invalid target ID|invalid offload arch combinations)/i],
  ["clang", /^cannot (?:find ROCm device library|determine (?:amdgcn|AMDGPU) architecture)/],
];

const FUNCTION = / in (?:function )?'([^']+)'/;
const SUMMARY =
  /(?:(\d{1,9}) warnings? and )?(\d{1,9}) (?:warning|error)s? generated when compiling for (\w{1,32}(?:-\w{1,16}){0,2})/;
const TARGET_OPTION = /(?:offload-arch|amdgpu-target|mcpu)=([\w:+,-]{1,1024})/g;

/** Reads a build log line by line, for the remarks of `-Rpass-analysis=kernel-resource-usage` and AMD's errors. */
export class RemarkParser extends LogReader {
  readonly cues = [SEVERITY_CUE, /remark:|:0: |generated when|=gfx|=native/];
  readonly #diagnostics = new DiagnosticList<Diagnostic["tool"]>();
  readonly #functions = new FunctionReader();
  /** The first two targets that command lines name. */
  readonly #targets = new Set<string>();
  /** The first two processors that Clang's summaries name. */
  readonly #processors = new Set<string>();

  readPlainLine(text: string, lineNumber: number): boolean {
    if (this.#readRemark(text) || this.#readMessage(text, lineNumber)) return true;
    if (text.includes(" generated when ")) this.#readSummary(text);
    else if (this.#targets.size < 2 && /=(?:gfx|native)/.test(text)) this.#readCommand(text);
    return false;
  }

  finish(): RemarkLog {
    const { functions, interleaved } = this.#functions.finish();
    const [only] = this.#targets.size === 1 ? this.#targets : [];
    // A log need not show every command.
    const isAlone = only?.startsWith("gfx") && [...this.#processors].every((name) => name === only.split(":")[0]);
    const labelled = isAlone ? functions.map((record) => ({ ...record, target: only })) : functions;
    return { diagnostics: this.#diagnostics.toArray(), functions: labelled, interleaved };
  }

  #readRemark(text: string): boolean {
    const remark = REMARK.exec(text);
    if (!remark) return false;
    const [, label = "", value = ""] = remark;
    const start = text.lastIndexOf(" ", remark.index - 2) + 1;
    const place = jobOf(text, start) + text.slice(start, remark.index);
    const figure = FIGURES[label];
    if (figure) this.#functions.read(figure, parseValue(value), place);
    else this.#functions.begin(value, place);
    return true;
  }

  #readMessage(text: string, logLine: number): boolean {
    const parsed = parseCompilerMessage(text);
    if (!parsed) return false;
    const [tool] = MESSAGES.find(([, pattern]) => pattern.test(parsed.message)) ?? [];
    if (parsed.line !== undefined || tool === "amdgpu") this.#functions.countMessage();
    if (!tool) return false;
    this.#diagnostics.add({ tool, ...parsed, function: FUNCTION.exec(parsed.message)?.[1], inProcess: false, logLine });
    return true;
  }

  #readSummary(text: string): void {
    const [, warnings = 0, others, target] = SUMMARY.exec(text) ?? [];
    if (target === undefined) return;
    const processor = target.startsWith("gfx") ? target : undefined;
    if (processor !== undefined && this.#processors.size < 2) this.#processors.add(processor);
    this.#functions.label(processor, Number(warnings) + Number(others));
  }

  #readCommand(text: string): void {
    for (const [option, list = ""] of text.matchAll(TARGET_OPTION)) {
      // A host compiler has an -mcpu too.
      if (option.startsWith("mcpu") && !list.startsWith("gfx")) continue;
      for (const target of list.split(",")) if (this.#targets.size < 2) this.#targets.add(target);
    }
  }
}

export function parseRemarks(text: string): RemarkLog {
  const parser = new RemarkParser();
  new LogScanner([parser]).end(text);
  return parser.finish();
}

/** A figure that depends on a function outside the file is printed as an expression. */
function parseValue(text: string): number | undefined {
  const value = text === "True" ? 1 : text === "False" ? 0 : Number(text);
  return Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}
