import { createReadStream, statSync } from "node:fs";
import { FormatError, LIMITS } from "@gpu/binary";
import { UsageError } from "../errors.js";
import { number } from "../text.js";
import { decoderFor } from "./decoding.js";
import { describeFailure } from "./failure.js";

/** A config file, or a Triton kernel's metadata. Real ones have a few thousand bytes. */
const MAX_SETTINGS_BYTES = 16 * 2 ** 20;

/** Says which file a failure is about. */
export async function interpreting<T>(path: string, interpret: () => T | Promise<T>): Promise<T> {
  try {
    return await interpret();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${path}: ${describeFailure(error)}`);
  }
}

export function streamOf(path: string): AsyncIterable<Buffer> {
  return path === "-" ? process.stdin : createReadStream(path);
}

async function readUpTo(path: string, maxBytes: number): Promise<Uint8Array> {
  const check = (bytes: number): void => {
    if (bytes > maxBytes) throw new UsageError(`${path}: is over the limit of ${number(maxBytes / 2 ** 20)} MiB`);
  };
  if (path !== "-") check(statSync(path).size);
  const chunks: Buffer[] = [];
  let bytes = 0;
  // A pipe tells its size only by ending.
  for await (const chunk of streamOf(path)) {
    check((bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file that an option names, where `-` is standard input, and makes something of it. */
export function readWholeFile<T>(path: string, interpret: (bytes: Uint8Array) => T): Promise<T> {
  return interpreting(path, async () => interpret(await readUpTo(path, LIMITS.loadedBytes)));
}

export function readJsonFile(path: string): Promise<unknown> {
  return interpreting(path, async () => parseJson(await readUpTo(path, MAX_SETTINGS_BYTES)));
}

/** V8 gives either the position of a fault or the text around it, which may have several lines. */
function jsonError(text: string, { message }: SyntaxError): FormatError {
  if (text.trim() === "") return new FormatError("is empty", 0);
  const [, words = message, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  const offset = Number(position ?? 0);
  const place = position === undefined ? "" : ` at line ${number(text.slice(0, offset).split("\n").length)}`;
  const cause = words.replace(/ is not valid JSON$/, "").replace(/\s+/g, " ");
  return new FormatError(`is not valid JSON${place}: ${cause}`, offset);
}

export function parseJson(bytes: Uint8Array): unknown {
  const text = decoderFor(bytes)
    .write(bytes)
    .replace(/^\ufeff/, "");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof SyntaxError ? jsonError(text, error) : error;
  }
}
