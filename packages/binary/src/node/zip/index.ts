import { Readable } from "node:stream";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { FormatError, malformed, overLimit } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { overlapGuard } from "../../overlap.js";
import { type Input, Region } from "../../source.js";

const CHUNK_BYTES = 1 << 20;
/** Most members are only sniffed, so the first chunk is small. */
const FIRST_CHUNK_BYTES = 1 << 10;
/** Up to this size, inflating all of a member takes less time than setting up a stream. */
const SMALL_BYTES = 1 << 16;
const STORED = 0;

export interface ZipMember {
  readonly name: string;
  readonly bytes: number;
  /** The member's bytes as they are in the zip file. */
  readonly stored: Region;
  readonly compressed: boolean;
  /** The content. Once read to its end, it has been checked against the stored length and checksum. */
  chunks(): AsyncGenerator<Uint8Array>;
}

function* chunksOf(region: Region): Generator<Uint8Array> {
  for (let at = 0, size = FIRST_CHUNK_BYTES; at < region.size; at += size, size = Math.min(size * 4, CHUNK_BYTES)) {
    yield region.peek(at, size);
  }
}

class RegionReader extends yauzl.RandomAccessReader {
  constructor(private readonly region: Region) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    // Not at once: yauzl reads the next entry from this callback, and would recurse.
    queueMicrotask(() => {
      try {
        this.region.slice(position, length, "zip header").copyTo(buffer.subarray(offset));
      } catch (error) {
        done(error as Error);
        return;
      }
      done(null);
    });
  }
}

function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function inflated(stored: Region, expected: number): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  // yauzl's own stream inflates 16 KiB at a time, which is slower by half.
  const chunkSize = Math.min(Math.max(expected + 1, 64), CHUNK_BYTES);
  if (Math.max(expected, stored.size) <= SMALL_BYTES)
    return [inflateRawSync(stored.bytes(), { chunkSize, maxOutputLength: SMALL_BYTES })];
  const inflate = createInflateRaw({ chunkSize });
  return Readable.from(chunksOf(stored), { highWaterMark: 1 })
    .on("error", (error) => inflate.destroy(error))
    .pipe(inflate);
}

async function* content(entry: yauzl.Entry, stored: Region): AsyncGenerator<Uint8Array> {
  const fail = (problem: string): Error => malformed("zip member", stored.start, problem);
  if (entry.isEncrypted()) throw fail("is encrypted");
  if (!entry.canDecodeFileData())
    throw fail(`uses compression method ${entry.compressionMethod}; only deflate is read`);
  const expected = entry.uncompressedSize;
  if (expected > LIMITS.spooledBytes)
    throw overLimit("zip member", stored.start, expected, LIMITS.spooledBytes, "bytes");
  let length = 0;
  let checksum = 0;
  try {
    for await (const chunk of entry.compressionMethod === STORED ? chunksOf(stored) : inflated(stored, expected)) {
      length += chunk.length;
      if (length > expected) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw fail(`is damaged (${describe(error)})`);
  }
  if (length !== expected) throw fail(`does not unpack to the ${expected} bytes that its header promises`);
  if (checksum !== entry.crc32) throw fail("fails its checksum");
}

/** The files in a zip file, such as a wheel. Nothing is unpacked until a member's `chunks` are read. */
export async function* readZip(input: Input): AsyncGenerator<ZipMember> {
  const region = Region.of(input);
  const count = overlapGuard(region, "zip file", "members", 1);
  try {
    const options = { autoClose: false, decodeStrings: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new RegionReader(region), region.size, options);
    for await (const entry of zip.eachEntry()) {
      const name = entry.fileNameRaw.toString();
      if (name.endsWith("/")) continue;
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const stored = region.slice(fileDataStart, entry.compressedSize, `zip member ${name}`);
      count(stored.size);
      const compressed = entry.compressionMethod !== STORED || entry.isEncrypted();
      yield { name, bytes: entry.uncompressedSize, stored, compressed, chunks: () => content(entry, stored) };
    }
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw malformed("zip file", region.start, `cannot be read (${describe(error)}). Is the download complete?`);
  }
}
