import { GlueError, type KernelDecl, parseSignatures, SignatureError } from "@gpu/cir-cuda-runtime";
import { isLoadable } from "../analysis/loading.js";
import { nameOf } from "../analysis/names.js";
import { matchesTargets } from "../analysis/select.js";
import { symbolFor } from "../analysis/stub/declarations.js";
import { type Glue, glueFor } from "../analysis/stub/glue.js";
import { type PackedModule, packModule } from "../analysis/stub/module.js";
import { type TritonLaunch, tritonLaunch } from "../analysis/stub/triton.js";
import { EXIT, type ExitCode, UsageError } from "../errors.js";
import { KIND_NAMES } from "../output/contents.js";
import { writeGlue } from "../output/glue-files.js";
import { writeJson } from "../output/json.js";
import { reportProblems } from "../output/problems.js";
import { withProgress } from "../output/progress.js";
import { stubLines } from "../output/stub.js";
import { warn, writeLines } from "../output/terminal.js";
import { visitImages } from "../read/contents.js";
import { interfaceOf } from "../read/interfaces.js";
import type { OpenImage } from "../read/payload.js";
import { readJsonFile } from "../read/whole-file.js";
import type { Image, ImageInterface } from "../records.js";
import { listed } from "../text.js";
import type { StubOptions } from "../usage/stub.js";
import { describeNoImage } from "./read.js";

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
  if (found.length > 0) throw new UsageError("the GPU code holds no kernel");
  const kinds = new Set(images.filter(hasTarget).map(({ kind }) => KIND_NAMES[kind]));
  throw new UsageError(
    kinds.size > 0
      ? `glue needs a cubin, PTX or a code object, and there is only ${listed([...kinds])}`
      : describeNoImage(images),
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
    const fromIr = await (await import("../read/ir-declarations.js")).readIrDeclarations(options.types);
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

async function buildGlue(module: PackedModule, options: StubOptions): Promise<Glue> {
  const symbols = module.kernels.map(({ symbol }) => symbol);
  const { triton: tritonPath } = options;
  const triton = tritonPath === undefined ? undefined : tritonLaunch(tritonPath, await readJsonFile(tritonPath));
  if (triton && !symbols.includes(triton.symbol))
    throw new UsageError(
      `${tritonPath ?? ""} is about ${JSON.stringify(triton.symbol)}, which the image does not have`,
    );
  if (module.vendor === "amd" && options.cuda !== undefined)
    throw new UsageError("--cuda does not apply to AMD's code objects");
  const declarations = await readDeclarations(symbols, triton, options);
  const { cuda, prefix, perThreadStream } = options;
  return glueFor(module, { declarations, triton, cuda, prefix, perThreadStream });
}

export async function stub(paths: readonly string[], options: StubOptions): Promise<ExitCode> {
  const module = await readModuleOf(paths, options);
  if (!module) return EXIT.couldNotTell;
  try {
    const { code, entries } = await buildGlue(module, options);
    const files = writeGlue(code, [...paths, options.types ?? [], options.triton ?? []].flat(), options);
    await (options.json ? writeJson({ files, entries }) : writeLines(stubLines(files, entries)));
    return EXIT.ok;
  } catch (error) {
    if (error instanceof SignatureError) throw new UsageError(`--signature: ${error.message}`);
    throw error instanceof GlueError ? new UsageError(error.message) : error;
  }
}
