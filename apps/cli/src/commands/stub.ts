import { basename, extname, resolve } from "node:path";
import {
  declarationsFromIr,
  generateGlue,
  GlueError,
  type KernelDecl,
  type ModuleOp,
  parseSignatures,
  printC,
  printCir,
  printLlvm,
  SignatureError,
} from "@gpu/cir-cuda-runtime";
import { parseVersion } from "@gpu/cuda-version";
import { readModule } from "@gpu/llvm-ir";
import { getAlign, isKernelFunction } from "@gpu/nvptx-utils";
import { isLoadable } from "../analysis/loading.js";
import { nameOf } from "../analysis/names.js";
import { matchesTargets } from "../analysis/select.js";
import { symbolFor } from "../analysis/stub/declarations.js";
import { identifiersFor } from "../analysis/stub/identifiers.js";
import { type PackedModule, packModule } from "../analysis/stub/module.js";
import { type TritonLaunch, tritonLaunch } from "../analysis/stub/triton.js";
import { EXIT, type ExitCode, UsageError } from "../errors.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { withProgress } from "../output/progress.js";
import { replaceFile } from "../output/replace-file.js";
import { BANNER, type Entry, refuseForeignFile, stubLines } from "../output/stub.js";
import { warn, writeLines } from "../output/terminal.js";
import { visitImages } from "../read/contents.js";
import { interfaceOf } from "../read/interfaces.js";
import type { OpenImage } from "../read/payload.js";
import { parseJson, readWholeFile } from "../read/whole-file.js";
import type { Image, ImageInterface } from "../records.js";
import type { StubOptions } from "../usage/stub.js";
import { describeNoImage } from "./read.js";

const EXTENSIONS: Readonly<Record<string, StubOptions["emit"]>> = { ".ll": "llvm", ".cir": "cir" };
const SPACES = { global: "device", constant: "constant", managed: "managed" } as const;

async function readModuleOf(paths: readonly string[], options: StubOptions): Promise<PackedModule | undefined> {
  const hasTarget = matchesTargets(options.target);
  const wants = (image: Image): boolean => isLoadable(image) && image.kind !== "spirv" && hasTarget(image);
  const found: ImageInterface[] = [];
  const visit = async (open: OpenImage): Promise<void> => void found.push(await interfaceOf(open));
  const { images, problems } = await withProgress((progress) => visitImages(paths, { wants, visit, progress }));
  if (reportProblems(problems) !== EXIT.ok) return undefined;
  // Objects and libraries also hold modules without kernels.
  const [first, ...others] = found.filter(({ kernels }) => kernels.length > 0);
  if (first) return packModule([first, ...others]);
  throw new UsageError(
    found.length > 0
      ? "the GPU code holds no kernel"
      : `glue needs a cubin, PTX or a code object, and ${describeNoImage(images)}`,
  );
}

/** A signature wins over the IR. */
async function readDeclarations(
  symbols: readonly string[],
  triton: TritonLaunch | undefined,
  options: StubOptions,
): Promise<Map<string, KernelDecl>> {
  const declarations = new Map<string, KernelDecl>();
  if (options.types !== undefined) {
    const fromIr = await readWholeFile(options.types, (bytes) =>
      declarationsFromIr(readModule(bytes), { getAlign, isKernelFunction }),
    );
    const known = new Map(fromIr.declarations.map((declaration) => [declaration.symbol, declaration]));
    for (const symbol of symbols) {
      const declaration = known.get(symbol);
      const hidden = symbol === triton?.symbol ? triton.hiddenPointers : 0;
      const reason =
        fromIr.skipped.find((skipped) => skipped.symbol === symbol)?.reason ?? `${options.types} does not define it`;
      if (declaration)
        declarations.set(symbol, {
          ...declaration,
          parameters: declaration.parameters.slice(0, declaration.parameters.length - hidden),
        });
      else warn(`${nameOf(symbol)} gets no typed launcher from --types: ${reason}`);
    }
  }
  for (const declaration of options.signature?.flatMap((text) => parseSignatures(text)) ?? []) {
    const symbol = symbolFor(declaration, symbols);
    declarations.set(symbol, { ...declaration, symbol });
  }
  return declarations;
}

async function buildGlue(module: PackedModule, options: StubOptions): Promise<{ glue: ModuleOp; entries: Entry[] }> {
  const symbols = module.kernels.map(({ symbol }) => symbol);
  const { triton: tritonPath } = options;
  const triton =
    tritonPath === undefined ? undefined : tritonLaunch(tritonPath, await readWholeFile(tritonPath, parseJson));
  if (triton && !symbols.includes(triton.symbol))
    throw new UsageError(`${tritonPath ?? ""} is about ${triton.symbol}, which the image does not have`);
  if (module.vendor === "amd" && options.cuda !== undefined)
    throw new UsageError("--cuda does not apply to AMD's code objects");
  const declarations = await readDeclarations(symbols, triton, options);
  const identifiers = identifiersFor([...symbols, ...module.variables.map(({ symbol }) => symbol)]);
  const glue = generateGlue({
    language: module.vendor === "amd" ? "hip" : "cuda",
    cudaVersion: parseVersion(options.cuda ?? ""),
    perThreadStream: options.perThreadStream,
    image: module.image,
    exportStubs: true,
    kernels: module.kernels.map(({ symbol, parameters, sharedBytes }) => ({
      symbol,
      identifier: identifiers.get(symbol) ?? "",
      parameterSizes: parameters.map(({ size }) => size),
      parameterOffsets: parameters.map(({ offset }) => offset),
      staticSharedBytes: sharedBytes ?? undefined,
      declaration: declarations.get(symbol),
      preset: symbol === triton?.symbol ? triton : undefined,
    })),
    variables: module.variables.flatMap(({ symbol, kind, bytes, initialValue }) =>
      bytes && (kind === "global" || kind === "constant" || kind === "managed")
        ? { symbol, identifier: identifiers.get(symbol) ?? "", space: SPACES[kind], bytes, initialValue }
        : [],
    ),
  });
  const exported = new Set(glue.symbols.flatMap(({ name, summary }) => (summary ? name : [])));
  const suffixesOf = (symbol: string): string[] =>
    symbols.includes(symbol) ? ["launch", "launch_args", "run", "run_args"] : ["address", "read", "write"];
  const entries = Array.from(identifiers, ([symbol, identifier]) => {
    const functions = suffixesOf(symbol)
      .map((suffix) => `${identifier}_${suffix}`)
      .filter((name) => exported.has(name));
    return { name: nameOf(symbol), symbol, identifier, functions };
  });
  return { glue, entries };
}

function writeGlue(glue: ModuleOp, inputs: readonly string[], options: StubOptions): string[] {
  const { output } = options;
  const emit = options.emit ?? EXTENSIONS[extname(output)] ?? "c";
  const headerPath =
    options.header ?? (emit === "c" ? `${output.slice(0, output.length - extname(output).length)}.h` : undefined);
  if (headerPath !== undefined && resolve(headerPath) === resolve(output))
    throw new UsageError(`the code and its header would both be ${output}`);
  const c = headerPath === undefined ? undefined : printC(glue, { headerName: basename(headerPath) });
  const triple = `${options.host}-unknown-linux-gnu`;
  const code = emit === "c" && c ? BANNER + c.source : (emit === "llvm" ? printLlvm : printCir)(glue, { triple });
  if (c && headerPath !== undefined && options.header === undefined) refuseForeignFile(headerPath);
  replaceFile(output, code, inputs);
  if (c && headerPath !== undefined) replaceFile(headerPath, BANNER + c.header, inputs);
  return headerPath === undefined ? [output] : [output, headerPath];
}

export async function stub(paths: readonly string[], options: StubOptions): Promise<ExitCode> {
  const module = await readModuleOf(paths, options);
  if (!module) return EXIT.couldNotTell;
  try {
    const { glue, entries } = await buildGlue(module, options);
    const files = writeGlue(glue, [...paths, options.types ?? [], options.triton ?? []].flat(), options);
    await (options.json ? writeJson({ files, entries }) : writeLines(stubLines(files, entries)));
    return EXIT.ok;
  } catch (error) {
    if (error instanceof SignatureError) throw new UsageError(`--signature: ${error.message}`);
    throw error instanceof GlueError ? new UsageError(error.message) : error;
  }
}
