import { Elf, type ElfFile, type ElfSymbol, type Input, malformed, overlapGuard } from "@gpu/binary";
import { ATTRIBUTE, type AttributeReader } from "./attributes.js";
import { readCallGraph } from "./call-graph.js";
import { type CubinParameter, type Dimensions, type FunctionInfo, readFunctionInfo } from "./function-info.js";
import { FunctionSections } from "./function-sections.js";
import { openCubin, smOf } from "./header.js";

const STO_CUDA_ENTRY = 0x10;
const UNKNOWN_STACK = 0xffffffff;
/** From sm_90, a linked kernel's shared section includes what the driver reserves for each block. */
const RESERVED_SHARED = { firstSm: 90, bytes: 1024 };
/** CUDA 12.4 does not mark spills, and 12.6 does. */
const FIRST_TOOLKIT_WITH_SPILL_RECORDS = 126;

export interface CubinKernel {
  readonly symbol: string;
  /** Per thread. */
  readonly registers: number | undefined;
  /** Per thread, with callees. Unknown where recursion prevents a bound. If `provisional`, the kernel's own frame. */
  readonly stackBytes: number | undefined;
  /** Static shared memory as the source declares it, without the 1 KiB that the driver reserves. */
  readonly sharedBytes: number;
  /** Instructions that spill or refill a register, in the kernel and in what it can call. Unknown before CUDA 12.6. */
  readonly spillInstructions: number | undefined;
  readonly barriers: number;
  readonly codeBytes: number;
  readonly parameterBytes: number;
  /** Only if asked for. */
  readonly parameters: readonly CubinParameter[] | undefined;
  readonly maxThreads: Dimensions | undefined;
  readonly requiredThreads: Dimensions | undefined;
  readonly clusterDimensions: Dimensions | undefined;
  /** The cap that the kernel was compiled under. */
  readonly maxRegisters: number | undefined;
  /** The cubin is relocatable, so linking can still raise the figures. */
  readonly provisional: boolean;
}

export interface CubinKernelOptions {
  /** Also read each parameter's offset and size. */
  readonly parameters?: boolean;
}

/** The figures of the module's own `.nv.info`, by symbol index. */
function readModuleInfo(
  records: AttributeReader | undefined,
): Record<"registers" | "stack" | "frame", Map<number, number>> {
  const figures = {
    registers: new Map<number, number>(),
    stack: new Map<number, number>(),
    frame: new Map<number, number>(),
  };
  while (records?.advance()) {
    if (records.attribute === ATTRIBUTE.registers) figures.registers.set(records.word(0), records.word(1));
    else if (records.attribute === ATTRIBUTE.minStackSize) figures.stack.set(records.word(0), records.word(1));
    else if (records.attribute === ATTRIBUTE.frameSize) figures.frame.set(records.word(0), records.word(1));
  }
  return figures;
}

/** Counts the spills of what a kernel calls in other sections. Callees compiled into its own are in its own count. */
function calleeSpillCounter(
  elf: ElfFile,
  deviceFunctions: readonly ElfSymbol[],
  infoOf: (symbol: ElfSymbol) => FunctionInfo,
  count: (steps: number) => void,
): (kernel: ElfSymbol) => number {
  const spills = new Map<number, number>();
  for (const symbol of deviceFunctions) {
    const { spillInstructions } = infoOf(symbol);
    if (spillInstructions > 0) spills.set(symbol.index, spillInstructions);
  }
  if (spills.size === 0) return () => 0;
  const reachableFrom = readCallGraph(elf);
  return (kernel) => {
    let total = 0;
    const reached = reachableFrom(kernel.index);
    count(reached.size);
    for (const callee of reached) total += spills.get(callee) ?? 0;
    return total;
  };
}

/** The kernels of a cubin, in the order of its symbol table. The code itself is not read. */
export function readCubinKernels(input: Input, options: CubinKernelOptions = {}): CubinKernel[] {
  const elf = openCubin(input);
  const table = elf.symbolTable(Elf.STT_FUNC);
  if (!table) throw malformed("cubin", elf.region.start, "has no symbol table");
  const functions = table.symbols.filter(({ section }) => section !== Elf.SHN_UNDEF);
  const entries = functions.filter(({ other }) => other & STO_CUDA_ENTRY);
  if (entries.length === 0) return [];

  const provisional = elf.type === Elf.ET_REL;
  const reservedShared = !provisional && smOf(elf) >= RESERVED_SHARED.firstSm ? RESERVED_SHARED.bytes : 0;
  const count = overlapGuard(elf.region, "cubin", "functions");
  const sections = new FunctionSections(elf, count);
  const figures = readModuleInfo(sections.attributes(0));
  const infoOf = (symbol: ElfSymbol, parameters?: CubinParameter[]): FunctionInfo =>
    readFunctionInfo(sections.attributes(symbol.section), parameters);
  const entrySections = new Set(entries.map(({ section }) => section));
  const deviceFunctions = functions.filter(({ section, value }) => value === 0 && !entrySections.has(section));
  const calleeSpills = calleeSpillCounter(elf, deviceFunctions, infoOf, count);

  return entries.map((symbol) => {
    const code = elf.section(symbol.section);
    const parameters = options.parameters ? [] : undefined;
    const info = infoOf(symbol, parameters);
    const stack = figures.stack.get(symbol.index) ?? figures.frame.get(symbol.index);
    const shared = sections.sharedBytes(symbol.section);
    const spills = info.spillInstructions + calleeSpills(symbol);
    return {
      symbol: table.name(symbol),
      // Older toolkits keep the count, and the barriers, in the header of the code section.
      registers: figures.registers.get(symbol.index) ?? (code.info >>> 24 || undefined),
      stackBytes: stack === UNKNOWN_STACK ? undefined : stack,
      sharedBytes: shared >= reservedShared ? shared - reservedShared : shared,
      spillInstructions:
        spills > 0 || (info.toolkitVersion ?? 0) >= FIRST_TOOLKIT_WITH_SPILL_RECORDS ? spills : undefined,
      barriers: info.barriers ?? (code.flags >> 20) & 0x1f,
      codeBytes: code.size,
      parameterBytes: info.parameterBytes,
      parameters,
      maxThreads: info.maxThreads,
      requiredThreads: info.requiredThreads,
      clusterDimensions: info.clusterDimensions,
      maxRegisters: info.maxRegisters,
      provisional,
    };
  });
}
