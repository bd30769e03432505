import { closeSync, openSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { overLimit } from "../errors.js";
import { LIMITS } from "../limits.js";
import { FileSource } from "./file.js";

/** The temporary file failed, and not the stream. The `cause` is the system's error. */
export class SpoolError extends Error {
  override readonly name = "SpoolError";
}

function onTemporaryFile<T>(step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw new SpoolError(`cannot write a temporary copy in ${tmpdir()}`, { cause });
  }
}

/**
 * Saves a stream to a temporary file, so that it can be read in any order in bounded memory.
 * The file has no name: it is gone when it is closed, however the process ends.
 */
export async function spool(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number = LIMITS.spooledBytes,
): Promise<FileSource> {
  const path = join(tmpdir(), `gpu-${crypto.randomUUID()}`);
  const descriptor = onTemporaryFile(() => openSync(path, "wx+", 0o600));
  try {
    onTemporaryFile(() => unlinkSync(path));
    let bytes = 0;
    for await (const chunk of chunks) {
      if ((bytes += chunk.length) > maxBytes) throw overLimit("stream", 0, bytes, maxBytes, "bytes or more");
      onTemporaryFile(() => writeFileSync(descriptor, chunk));
    }
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
  return new FileSource(descriptor);
}
