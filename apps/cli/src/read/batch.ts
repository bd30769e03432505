import type { FileSource } from "@gpu/binary/node";
import type { Payload } from "./payload.js";

/** A batch is full when it holds this many files open, or this much in temporary files. */
const FULL = { files: 128, temporaryBytes: 2 ** 30 };

export type Module = readonly Payload[];

/** Modules that wait to be read together, and the files that stay open for them. */
export class Batch {
  readonly modules: Module[] = [];
  private readonly files: FileSource[] = [];
  private temporaryBytes = 0;

  get isFull(): boolean {
    return this.files.length >= FULL.files || this.temporaryBytes >= FULL.temporaryBytes;
  }

  /** Takes ownership of a file whose modules are all in this batch or in earlier ones. */
  keepOpen(file: FileSource, isTemporary: boolean): void {
    this.files.push(file);
    if (isTemporary) this.temporaryBytes += file.size;
  }

  close(): void {
    for (const file of this.files) file.close();
  }
}
