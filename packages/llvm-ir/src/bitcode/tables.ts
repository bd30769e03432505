import { type Attachments, NO_ATTACHMENTS } from "../model/metadata.js";
import { AttributeTable } from "./attributes.js";
import type { Bitstream, Block } from "./bitstream.js";
import { BlockId } from "./block-ids.js";
import { MetadataTable } from "./metadata.js";
import { TypeTable } from "./types.js";
import { ValueTable } from "./values.js";

/** What the numbers in a module's records refer to. */
export class ModuleTables {
  readonly types = new TypeTable();
  readonly attributes: AttributeTable;
  /** Starts empty: the globals that go into it need the other tables. */
  readonly values: ValueTable;
  #metadata: MetadataTable | undefined;

  /** `blocks` are those inside the module, and `release` is that of the LLVM that wrote it. */
  constructor(
    readonly stream: Bitstream,
    private readonly blocks: readonly Block[],
    release: number | undefined,
  ) {
    this.values = new ValueTable(stream);
    this.attributes = new AttributeTable(this.types, release);
    for (const block of this.blocksOf(BlockId.types)) this.types.read(stream.open(block));
    for (const block of this.blocksOf(BlockId.attributeGroups)) this.attributes.readGroups(stream.open(block));
    for (const block of this.blocksOf(BlockId.attributeLists)) this.attributes.readLists(stream.open(block));
  }

  get metadata(): MetadataTable {
    if (this.#metadata) return this.#metadata;
    const table = new MetadataTable(this.stream, this.types, this.values);
    for (const block of this.blocksOf(BlockId.metadataKinds, BlockId.metadata)) table.read(block);
    return (this.#metadata = table);
  }

  blocksOf(...ids: number[]): Block[] {
    return this.blocks.filter(({ id }) => ids.includes(id));
  }

  /** Of a variable, or a function without a body. */
  attachmentsOfGlobal(id: number): Attachments {
    const stored = this.metadata.globalAttachments.get(id);
    return stored ? this.metadata.attachments(stored) : NO_ATTACHMENTS;
  }
}
