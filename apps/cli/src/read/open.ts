import { readBundle, Region, unpack } from "@gpu/binary";
import { createDecoder } from "@gpu/binary/node";
import { identifyEntry } from "./identify.js";
import { imageOf, type OpenImage, type Payload } from "./payload.js";
import { ScratchSource } from "./scratch-source.js";

const decoder = createDecoder({ reuseMemory: true });

/** Decompresses a payload if need be. Its file must still be open. */
export async function openPayload(payload: Payload): Promise<OpenImage[]> {
  const { descriptor, offset, storedBytes, codec, bytes, identity } = payload;
  const stored = Region.of(new ScratchSource(descriptor, offset + storedBytes)).rest(offset, "image");
  const data = Region.of(unpack({ data: stored, codec, bytes }, decoder));
  if (identity) return [{ image: imageOf(payload, identity), data }];

  if (codec === undefined) return (await import("./adapters/llvm-ir.js")).openFile(payload, data);

  const found = readBundle(data).entries.flatMap(identifyEntry);
  const total = found.reduce((sum, entry) => sum + entry.bytes, 0);
  let covered = 0;
  const storedSoFar = (): number => Math.round((storedBytes * covered) / total);
  return found.flatMap((entry) => {
    const before = storedSoFar();
    covered += entry.bytes;
    return entry.identity
      ? { image: imageOf(payload, entry.identity, entry.bytes, storedSoFar() - before), data: entry.data }
      : [];
  });
}
