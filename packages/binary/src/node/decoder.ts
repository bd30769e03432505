import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Decoder } from "../codecs.js";
import { malformed } from "../errors.js";
import { Fields } from "../source.js";

/**
 * The C interface of compress-utils. We call it directly because the JavaScript wrapper copies each result to fresh
 * memory, and the page faults of that take as long as the decoding.
 */
interface CodecLibrary {
  readonly memory: { readonly buffer: ArrayBuffer };
  _initialize(): void;
  cu_set_max_decompressed_size(bytes: number): void;
  cu_alloc(bytes: number): number;
  cu_free(address: number): void;
  cu_decompress(algorithm: number, input: number, inputBytes: number, output: number, outputBytes: number): number;
  cu_last_error(): number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: CodecLibrary };
};

const ALGORITHM_NUMBERS = { zstd: 0, lz4: 10 };
type WasmCodec = keyof typeof ALGORITHM_NUMBERS;

function load(codec: WasmCodec): CodecLibrary {
  const wrapper = createRequire(import.meta.url).resolve(`compress-utils/${codec}/decompress`);
  const module = new WebAssembly.Module(readFileSync(join(dirname(wrapper), `${codec}.wasm`)));
  const library = new WebAssembly.Instance(module, {}).exports;
  library._initialize();
  // No limit of the library's: `unpack` applies ours.
  library.cu_set_max_decompressed_size(0);
  return library;
}

export interface DecoderOptions {
  /** Return a view that the next call overwrites, in place of a copy. About twice as fast. */
  readonly reuseMemory?: boolean;
}

/** A decoder for LZ4, zstd and zlib. Each codec is loaded when it is first needed. */
export function createDecoder({ reuseMemory = false }: DecoderOptions = {}): Decoder {
  const libraries: Partial<Record<WasmCodec, CodecLibrary>> = {};
  const blocks: Partial<Record<WasmCodec, { address: number; bytes: number }>> = {};

  function reserve(codec: WasmCodec, library: CodecLibrary, bytes: number): number {
    const block = blocks[codec];
    if (block && block.bytes >= bytes) return block.address;
    if (block) library.cu_free(block.address);
    const address = library.cu_alloc(bytes) >>> 0;
    blocks[codec] = address === 0 ? undefined : { address, bytes };
    return address;
  }

  return (codec, packed, capacity) => {
    if (codec === "zlib") {
      return process.getBuiltinModule("node:zlib").inflateSync(packed.bytes(), { maxOutputLength: capacity });
    }
    const library = (libraries[codec] ??= load(codec));
    const length = reserve(codec, library, 8 + capacity + packed.size);
    if (length === 0)
      throw malformed(`${codec} data`, packed.start, `unpacks to ${capacity} bytes, for which there is no memory`);
    const output = length + 8;
    const input = output + capacity;
    packed.copyTo(new Uint8Array(library.memory.buffer, input, packed.size));
    new DataView(library.memory.buffer).setUint32(length, capacity, true);
    const status = library.cu_decompress(ALGORITHM_NUMBERS[codec], input, packed.size, output, length);
    const memory = new Fields(new Uint8Array(library.memory.buffer), 0, "decoder memory");
    if (status !== 0) throw new Error(memory.text(library.cu_last_error()) || `status ${status}`);
    const unpacked = memory.slice(output, memory.u32(length));
    return reuseMemory ? unpacked : unpacked.slice();
  };
}
