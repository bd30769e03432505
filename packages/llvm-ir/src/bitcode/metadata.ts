import { decodeText } from "@gpu/binary";
import type { Attachments, Metadata, MetadataNode, MetadataTuple } from "../model/metadata.js";
import { BitCursor, bitcodeError } from "./bits.js";
import type { Bitstream, Block, Records } from "./bitstream.js";
import type { TypeTable } from "./types.js";
import type { ValueTable } from "./values.js";

const Code = {
  string: 1,
  value: 2,
  tuple: 3,
  name: 4,
  distinctTuple: 5,
  kind: 6,
  typedTuple: 8,
  typedLocalTuple: 9,
  namedNodes: 10,
  strings: 35,
  globalAttachments: 36,
  indexOffset: 38,
  index: 39,
} as const;

const SPECIALIZED: Readonly<Record<number, string>> = {
  7: "DILocation",
  12: "GenericDINode",
  13: "DISubrange",
  14: "DIEnumerator",
  15: "DIBasicType",
  16: "DIFile",
  17: "DIDerivedType",
  18: "DICompositeType",
  19: "DISubroutineType",
  20: "DICompileUnit",
  21: "DISubprogram",
  22: "DILexicalBlock",
  23: "DILexicalBlockFile",
  24: "DINamespace",
  25: "DITemplateTypeParameter",
  26: "DITemplateValueParameter",
  27: "DIGlobalVariable",
  28: "DILocalVariable",
  29: "DIExpression",
  30: "DIObjCProperty",
  31: "DIImportedEntity",
  32: "DIModule",
  33: "DIMacro",
  34: "DIMacroFile",
  37: "DIGlobalVariableExpression",
  40: "DILabel",
  41: "DIStringType",
  44: "DICommonBlock",
  45: "DIGenericSubrange",
  46: "DIArgList",
  47: "DIAssignID",
  48: "DISubrangeType",
  49: "DIFixedPointType",
};

/** Numbers as a record gave them, with its place. */
export interface StoredList {
  readonly bit: number;
  readonly ids: readonly number[];
}

/** A run of metadata with consecutive numbers. Each has a position: of its record, or of a string's first byte. */
interface Run {
  readonly first: number;
  /** For strings, there is one more, at which the last ends. */
  readonly positions: readonly number[];
  /** Undefined for strings. */
  readonly records: Records | undefined;
}

class Tuple implements MetadataTuple {
  readonly kind = "tuple";
  #operands: MetadataTuple["operands"] | (() => MetadataTuple["operands"]);

  constructor(
    readonly distinct: boolean,
    resolve: () => MetadataTuple["operands"],
  ) {
    this.#operands = resolve;
  }

  get operands(): MetadataTuple["operands"] {
    if (typeof this.#operands === "function") this.#operands = this.#operands();
    return this.#operands;
  }
}

/** The metadata of a module, or of a function, which goes on from its module's numbers. Each is made on first use. */
export class MetadataTable {
  readonly named = new Map<string, StoredList>();
  /** By the number of a global without a body: pairs of kind and node. */
  readonly globalAttachments = new Map<number, StoredList>();
  private readonly kinds: Map<number, string>;
  /** In the order of their numbers. */
  private readonly runs: Run[] = [];
  private readonly made = new Map<number, Metadata>();
  private end: number;

  constructor(
    private readonly stream: Bitstream,
    private readonly types: TypeTable,
    private readonly values: ValueTable,
    private readonly outer?: MetadataTable,
  ) {
    this.kinds = outer?.kinds ?? new Map<number, string>();
    this.end = outer?.end ?? 0;
  }

  /** Finds where each piece of a block lies. The block of kinds is read by this too. */
  read(block: Block): void {
    const records = this.stream.open(block);
    let positions: number[] | undefined;
    const add = (position: number): void => {
      if (!positions) this.runs.push({ first: this.end, positions: (positions = []), records });
      positions.push(position);
      this.end++;
    };
    let name = "";
    let indexed = 0;
    while (records.next()) {
      const bit = records.start;
      switch (records.code) {
        case Code.kind:
          this.kinds.set(records.at(0), records.text(1));
          break;
        case Code.name:
          name = records.text();
          break;
        case Code.namedNodes:
          this.named.set(name, { bit, ids: records.list() });
          break;
        case Code.globalAttachments:
          this.globalAttachments.set(records.at(0), { bit, ids: records.list(1) });
          break;
        case Code.strings:
          this.readStrings(records);
          positions = undefined;
          break;
        case Code.indexOffset:
          // The index lists the records that this jumps over, so debug information is never decoded.
          indexed = records.position;
          records.seek(indexed + records.at(0) + records.at(1) * 2 ** 32);
          break;
        case Code.index:
          for (const distance of records.list()) add((indexed += distance));
          break;
        default:
          add(bit);
      }
    }
  }

  nodes({ ids, bit }: StoredList): MetadataNode[] {
    return ids.map((id) => this.node(id, bit));
  }

  /** From pairs of kind and node. */
  attachments({ ids, bit }: StoredList): Attachments {
    const attachments = new Map<string, MetadataNode>();
    for (let i = 0; i < ids.length; i += 2) {
      const [kindId = 0, node] = [ids[i], ids[i + 1]];
      const kind = this.kinds.get(kindId);
      if (kind === undefined || node === undefined) throw bitcodeError(bit, `has a bad attachment of kind ${kindId}`);
      if (kind !== "dbg") attachments.set(kind, this.node(node, bit));
    }
    return attachments;
  }

  private readStrings(records: Records): void {
    const { blobStart, blobEnd } = records;
    const count = records.at(0);
    let position = blobStart + records.at(1);
    if (position > blobEnd) throw records.invalid("has metadata strings that start after their end");
    const lengths = new BitCursor(this.stream.view, blobStart, position);
    const positions = [position];
    while (positions.length <= count) positions.push((position += lengths.vbr(6)));
    if (position > blobEnd) throw records.invalid("has metadata strings that are longer than their record");
    this.runs.push({ first: this.end, positions, records: undefined });
    this.end += count;
  }

  private node(id: number, bit: number): MetadataNode {
    const metadata = this.get(id, bit);
    if (metadata.kind === "tuple" || metadata.kind === "specialized") return metadata;
    throw bitcodeError(bit, `needs a metadata node, but ${id} is a ${metadata.kind}`);
  }

  private get(id: number, bit: number): Metadata {
    if (this.outer && id < this.outer.end) return this.outer.get(id, bit);
    let metadata = this.made.get(id);
    if (!metadata) this.made.set(id, (metadata = this.make(id, bit)));
    return metadata;
  }

  private runOf(id: number): Run | undefined {
    let low = 0;
    for (let high = this.runs.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if ((this.runs[middle]?.first ?? 0) <= id) low = middle;
      else high = middle;
    }
    return id < this.end ? this.runs[low] : undefined;
  }

  private make(id: number, bit: number): Metadata {
    const run = this.runOf(id);
    if (!run) throw bitcodeError(bit, `uses metadata ${id}, but there are only ${this.end}`);
    const { first, positions, records } = run;
    const position = positions[id - first] ?? 0;
    if (!records)
      return { kind: "string", text: decodeText(this.stream.bytes.subarray(position, positions[id - first + 1])) };
    records.seek(position);
    if (!records.next()) throw bitcodeError(position, `should hold metadata ${id}`);
    // An index can lead to one long record many times.
    this.stream.spend(Math.ceil((records.position - position) / 8), position);
    return this.fromRecord(records);
  }

  private fromRecord(records: Records): Metadata {
    const { code, start: bit } = records;
    switch (code) {
      case Code.string:
        return { kind: "string", text: records.text() };
      case Code.value:
        return { kind: "value", value: this.values.get(records.at(1), bit) };
      case Code.tuple:
      case Code.distinctTuple: {
        const ids = records.list();
        const resolve = (): MetadataTuple["operands"] => ids.map((id) => (id > 0 ? this.get(id - 1, bit) : undefined));
        return new Tuple(code === Code.distinctTuple, resolve);
      }
      case Code.typedTuple:
      case Code.typedLocalTuple: {
        const ids = records.list();
        return new Tuple(false, () => this.typedOperands({ ids, bit }));
      }
      default:
        return { kind: "specialized", name: SPECIALIZED[code] ?? `#${code}` };
    }
  }

  /** Before LLVM 3.6, as in the libdevice of CUDA 10, an operand is a type and a number whose meaning the type decides. */
  private typedOperands({ ids, bit }: StoredList): MetadataTuple["operands"] {
    return Array.from({ length: ids.length >> 1 }, (_, index) => {
      const [type = 0, id = 0] = ids.slice(2 * index, 2 * index + 2);
      const { kind } = this.types.get(type, bit);
      if (kind === "void") return undefined;
      return kind === "metadata" ? this.get(id, bit) : { kind: "value", value: this.values.get(id, bit) };
    });
  }
}
