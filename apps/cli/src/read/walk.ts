import { createReadStream, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { identify, IDENTIFY_BYTES, readArchive, Region } from "@gpu/binary";
import { FileSource, spool } from "@gpu/binary/node";
import type { ZipMember } from "@gpu/binary/node/zip";
import type { Place, Problem } from "../records.js";
import { Allowance } from "./allowance.js";
import { Batch, type Module } from "./batch.js";
import { describeFailure } from "./failure.js";
import { fileIdentity, filesUnder } from "./folder.js";
import { describeUnreadable, type LeafSink, readLeaf } from "./leaf.js";
import { Ledger } from "./ledger.js";
import { placeOf, withSlashes } from "./place.js";
import { unpackIfReadable } from "./zip-member.js";

export interface WalkListener {
  /** The modules' files are open until the promise settles. */
  batch(modules: readonly Module[]): Promise<void>;
  /** A file of this size is about to be searched. */
  file?(bytes: number): void;
  /** May take a file that the user named and that holds no images, and then says so. */
  other?(file: Region, place: Place): Promise<boolean>;
  problem(problem: Problem): void;
  note(note: Problem): void;
  progress(label: string, done: number, total: number): void;
}

/** A file on disk, or a member of one. */
interface Name {
  readonly path: string;
  readonly portablePath: string;
  /** How many archives are around it. */
  readonly nesting: number;
  /** The user named it, so it must be something that we read. */
  readonly explicit?: boolean;
  /** Where a thin archive's members are. An archive within another has no such place. */
  readonly folder?: string;
  /** Within a compressed member, what each byte takes on disk. */
  readonly scale?: number | undefined;
}

/** Where a name's bytes are. */
interface Content {
  readonly data: Region;
  readonly source: FileSource;
  /** That of the file on disk. */
  readonly allowance: Allowance;
}

function memberOf({ path, portablePath, nesting, scale }: Name, member: string): Name {
  return { path: `${path}!${member}`, portablePath: `${portablePath}!${member}`, nesting: nesting + 1, scale };
}

/** Goes from the paths that the user gave, through folders and archives, to the modules in them. */
export class Walk {
  readonly ledger = new Ledger();
  private batch = new Batch();

  constructor(private readonly listener: WalkListener) {}

  async run(paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      const name = { ...placeOf(path), nesting: 0, explicit: true, folder: dirname(path) };
      await this.reporting(name, () => this.visitPath(path, name));
    }
    await this.endBatch();
  }

  private problem({ path }: Pick<Name, "path">, message: string): void {
    this.listener.problem({ path, message });
  }

  private async reporting(name: Name, visit: () => Promise<void>): Promise<void> {
    try {
      await visit();
    } catch (error) {
      this.problem(name, describeFailure(error));
    }
  }

  private async endBatch(): Promise<void> {
    const { batch } = this;
    this.batch = new Batch();
    await this.listener.batch(batch.modules);
    batch.close();
  }

  private async visitPath(path: string, name: Name): Promise<void> {
    if (path === "-") return this.visitFile(await spool(process.stdin), name);
    const stats = statSync(path);
    if (stats.isFile()) return this.visitFile(FileSource.open(path), name);
    if (stats.isFIFO()) return this.visitFile(await spool(createReadStream(path)), name);
    if (stats.isDirectory()) return this.visitFolder(path, name);
    this.problem(name, "is neither a file nor a folder");
  }

  private async visitFolder(folder: string, parent: Name): Promise<void> {
    const report = (file: string, error: unknown): void =>
      this.problem({ path: join(folder, file) }, describeFailure(error));
    for (const file of filesUnder(folder, report)) {
      const path = join(folder, file);
      const portablePath = withSlashes(join(parent.portablePath, file));
      const name = { path, portablePath, nesting: 0, folder: dirname(path) };
      await this.reporting(name, () => this.visitFile(FileSource.open(path), name));
    }
  }

  /** Takes ownership of `source`. What was unpacked from a file goes on with that file's allowance. */
  private async visitFile(source: FileSource, name: Name, inherited?: Allowance): Promise<void> {
    this.listener.file?.(source.size);
    if (!inherited) this.ledger.diskBytes += source.size;
    const allowance = inherited ?? new Allowance(source.size, (message) => this.problem(name, message));
    await this.reporting(name, () => this.visit({ data: Region.of(source), source, allowance }, name));
    this.batch.keepOpen(source, inherited !== undefined);
    if (this.batch.isFull) await this.endBatch();
  }

  private async visit(content: Content, name: Name): Promise<void> {
    const { data, allowance } = content;
    const head = data.peek(0, IDENTIFY_BYTES);
    const format = identify(head);
    if (format === "archive" || format === "zip") {
      if (!allowance.admitsArchive(name.nesting, name.scale)) return;
      return format === "zip" ? this.visitZip(content, name) : this.visitArchive(content, name);
    }
    if (readLeaf(data, head, this.addLeaf(content, name)) || !name.explicit) return;
    const { path, portablePath } = name;
    if (await this.listener.other?.(data, { path, portablePath, section: null, module: 0 })) return;
    this.problem(name, describeUnreadable(data, this.listener.other !== undefined));
  }

  /** Enters a file in the ledger, and gives the sink for what it holds. */
  private addLeaf({ data: file, source: { descriptor }, allowance }: Content, name: Name): LeafSink {
    const { path, portablePath } = name;
    const leaf = this.ledger.addLeaf(file.size, name.scale);
    let count = 0;
    return {
      sections: (sections) => this.ledger.setSections(leaf, sections),
      note: (message) => this.listener.note({ path, message }),
      section: (section) => ({
        problem: (message) => this.problem(name, section === null ? message : `${section}: ${message}`),
        module: (images) => {
          if (images.length === 0) return;
          const place: Place = { path, portablePath, section, module: count++, leaf };
          const payloads = images
            .filter(({ codec, bytes }) => codec === undefined || allowance.admitsData(bytes))
            .map(({ data, codec, bytes, identity }) => ({
              place,
              descriptor,
              offset: data.start,
              storedBytes: data.size,
              codec,
              bytes,
              identity,
            }));
          if (payloads.length > 0) this.batch.modules.push(payloads);
        },
      }),
    };
  }

  private async visitArchive(archive: Content, parent: Name): Promise<void> {
    const visited = new Set<string>();
    for (const { name: member, data } of readArchive(archive.data)) {
      if (!archive.allowance.admitsMember()) return;
      const name = memberOf(parent, member);
      const { folder } = parent;
      if (data) await this.reporting(name, () => this.visit({ ...archive, data }, name));
      else if (folder === undefined)
        return this.problem(parent, "is a thin archive within an archive, so its members cannot be found");
      else await this.reporting(name, () => this.visitThinMember(resolve(folder, member), name, visited));
    }
  }

  private async visitThinMember(path: string, name: Name, visited: Set<string>): Promise<void> {
    const stats = statSync(path, { bigint: true });
    if (visited.has(fileIdentity(stats))) return;
    visited.add(fileIdentity(stats));
    return stats.isFile() ? this.visitFile(FileSource.open(path), name) : this.problem(name, "is not a file");
  }

  private async visitZip(zip: Content, parent: Name): Promise<void> {
    const { readZip } = await import("@gpu/binary/node/zip");
    for await (const member of readZip(zip.data)) {
      if (!zip.allowance.admitsMember()) return;
      const name = memberOf(parent, member.name);
      await this.reporting(name, () =>
        member.compressed
          ? this.visitCompressed(member, name, zip.allowance)
          : this.visit({ ...zip, data: member.stored }, name),
      );
    }
  }

  private async visitCompressed(member: ZipMember, name: Name, allowance: Allowance): Promise<void> {
    if (!allowance.admitsData(member.bytes)) return;
    const scale = ((name.scale ?? 1) * member.stored.size) / Math.max(member.bytes, 1);
    const label = `Unpacking ${basename(member.name)}`;
    const unpacked = await unpackIfReadable(member, (done) => this.listener.progress(label, done, member.bytes));
    if (unpacked) await this.visitFile(unpacked, { ...name, scale }, allowance);
    else this.ledger.addLeaf(member.bytes, scale);
  }
}
