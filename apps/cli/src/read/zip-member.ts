import { IDENTIFY_BYTES } from "@gpu/binary";
import { type FileSource, spool } from "@gpu/binary/node";
import type { ZipMember } from "@gpu/binary/node/zip";
import { mayBeIr, mayBePtx, TEXT_HEAD_BYTES } from "./identify.js";
import { isReadable } from "./leaf.js";

/** Enough of a stream's start to tell its format. */
async function headOf(chunks: AsyncIterator<Uint8Array>): Promise<Uint8Array> {
  let head = Buffer.alloc(0);
  while (head.length < (mayBePtx(head) || mayBeIr(head) ? TEXT_HEAD_BYTES : IDENTIFY_BYTES)) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  return head;
}

/** Unpacks a member to a temporary file, unless its first bytes show that it cannot hold GPU code. */
export async function unpackIfReadable(
  member: ZipMember,
  onProgress: (doneBytes: number) => void,
): Promise<FileSource | undefined> {
  const chunks = member.chunks();
  async function* whole(head: Uint8Array): AsyncGenerator<Uint8Array> {
    let done = head.length;
    yield head;
    for await (const chunk of chunks) {
      onProgress((done += chunk.length));
      yield chunk;
    }
  }
  try {
    const head = await headOf(chunks);
    return isReadable(head) ? await spool(whole(head)) : undefined;
  } finally {
    await chunks.return(undefined);
  }
}
