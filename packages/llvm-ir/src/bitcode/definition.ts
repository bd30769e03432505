import { callingConventionName } from "../model/calling-conventions.js";
import { type Attachments, NO_ATTACHMENTS } from "../model/metadata.js";
import type { CallInst, Function, GlobalValue } from "../model/values.js";
import type { Block } from "./bitstream.js";
import { BlockId } from "./block-ids.js";
import { type Body, readBody, type StoredCall } from "./body.js";
import { MetadataTable, type StoredList } from "./metadata.js";
import type { ModuleTables } from "./tables.js";
import { readValueNames } from "./value-names.js";

/** Stands for the function itself among the numbers of its instructions. */
const OWN = -1;

/** The parts of a function that lie in its block. Each is read on first use. */
export class Definition {
  #body: Body | undefined;
  #references: readonly GlobalValue[] | undefined;
  #calls: readonly CallInst[] | undefined;
  #names: ReadonlyMap<number, string> | undefined;
  #attachments: ReadonlyMap<number, StoredList> | undefined;
  #metadata: MetadataTable | undefined;

  constructor(
    private readonly tables: ModuleTables,
    private readonly block: Block,
    private readonly owner: Function,
  ) {}

  get references(): readonly GlobalValue[] {
    // A body is far larger than its references, and most who ask for those want nothing else of it.
    return (this.#references ??= (this.#body ?? this.readBody()).references);
  }

  get calls(): readonly CallInst[] {
    return (this.#calls ??= this.body.calls.map((call) => this.makeCall(call)));
  }

  parameterName(index: number): string {
    const { stream, values } = this.tables;
    this.#names ??= readValueNames(stream, this.body.blocks, values.end + this.owner.valueType.parameters.length);
    return this.#names.get(values.end + index) ?? "";
  }

  attachmentsOf(instruction = OWN): Attachments {
    const stored = (this.#attachments ??= this.readAttachments()).get(instruction);
    return stored ? (this.#metadata ??= this.readMetadata()).attachments(stored) : NO_ATTACHMENTS;
  }

  private get body(): Body {
    return (this.#body ??= this.readBody());
  }

  private readBody(): Body {
    return readBody(this.tables, this.block, this.owner.valueType.parameters.length);
  }

  private readMetadata(): MetadataTable {
    const { stream, types, metadata } = this.tables;
    const table = new MetadataTable(stream, types, this.body.values, metadata);
    for (const block of this.body.blocks) if (block.id === BlockId.metadata) table.read(block);
    return table;
  }

  /** Keeps those of the function and its calls. */
  private readAttachments(): Map<number, StoredList> {
    const wanted = new Set(this.body.calls.map(({ instruction }) => instruction)).add(OWN);
    const attachments = new Map<number, StoredList>();
    for (const block of this.body.blocks) {
      if (block.id !== BlockId.attachments) continue;
      const records = this.tables.stream.open(block);
      while (records.next()) {
        // An instruction's pairs of kind and node follow its number.
        const start = records.length % 2;
        const holder = start === 0 ? OWN : records.at(0);
        if (wanted.has(holder)) attachments.set(holder, { bit: records.start, ids: records.list(start) });
      }
    }
    return attachments;
  }

  private makeCall({ bit, instruction, attributes, convention, type, callee, argumentCount }: StoredCall): CallInst {
    const list = this.tables.attributes.get(attributes, bit);
    return {
      kind: "call",
      function: this.owner,
      callee: this.body.values.get(callee, bit),
      functionType: type,
      callingConvention: callingConventionName(convention),
      attributes: list.own,
      returnAttributes: list.returned,
      parameterAttributes: Array.from({ length: argumentCount }, (_, index) => list.parameter(index)),
      metadata: this.attachmentsOf(instruction),
    };
  }
}
