// A file or a pipe that the user says is a log.
import { parseCompilerMessage } from "@gpu/binary/log";
import type { Reported } from "../analysis/advice/findings.js";
import { UsageError } from "../errors.js";
import { type BuildLog, type OtherError, readLog } from "./log.js";
import { placeOf } from "./place.js";
import { interpreting, streamOf } from "./whole-file.js";

const SNIFFED_BYTES = 1024;
/** Of compressed data a tenth is control characters, and of a program more. A log may have a stray one. */
const MAX_CONTROL_SHARE = 0.04;
const UTF16_MARKS = ["fffe", "feff"];
const TOOL_BEFORE_ERROR = /([\w.+-]{1,40}): (?:fatal )?error\b/;

function isVisible(byte: number): boolean {
  return byte > 0x20 && byte < 0x7f;
}

function isBinary(head: Buffer): boolean {
  if (UTF16_MARKS.includes(head.toString("hex", 0, 2))) return false;
  // Those from backspace to CR, and ESC, are at home in a terminal's output.
  const controls = head.filter((byte) => byte < 0x08 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b));
  return controls.length > 1 + head.length * MAX_CONTROL_SHARE;
}

async function* textOnly(chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  let head = Buffer.alloc(0);
  let isBlank = true;
  for await (const chunk of chunks) {
    if (head.length < SNIFFED_BYTES) head = Buffer.concat([head, chunk.subarray(0, SNIFFED_BYTES - head.length)]);
    if (isBinary(head))
      throw new UsageError(
        `${name}: is binary, and not a log. Unpack a compressed log first; for a build's result, use gpu kernels.`,
      );
    isBlank &&= !chunk.some(isVisible);
    yield chunk;
  }
  if (isBlank) throw new UsageError(`${name}: is empty. Compilers write to standard error, so capture it with 2>&1.`);
}

export function readLogAt(path: string): Promise<BuildLog> {
  const name = placeOf(path).path;
  return interpreting(name, () => readLog(textOnly(streamOf(path), name)));
}

/** Rules need the words without the place or the tool before them. A line of another form stays whole. */
function reported(error: OtherError): Reported {
  const parsed = parseCompilerMessage(error.message);
  const tool = parsed?.file === undefined ? TOOL_BEFORE_ERROR.exec(error.message)?.[1] : undefined;
  return { ...error, ...((tool ?? parsed?.file) ? parsed : {}), tool, severity: "error" };
}

/** Those of all tools, in the order of the log. */
export function diagnosticsOf({ nvidia, amd, otherErrors }: BuildLog): Reported[] {
  const all: Reported[] = [...nvidia.diagnostics, ...amd.diagnostics, ...otherErrors.map(reported)];
  return all.sort((a, b) => a.logLine - b.logLine);
}
