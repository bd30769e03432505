import { readLiteral } from "../../analysis/amd/literal.js";
import { EXIT, type ExitCode } from "../../errors.js";
import { literalLines } from "../../output/amd/literal.js";
import { writeJson } from "../../output/json.js";
import { writeLines } from "../../output/terminal.js";
import type { AmdOptions } from "../../usage/amd.js";
import { requireProcessor } from "./processor.js";

export async function literal(text: string, options: AmdOptions & { readonly type?: string }): Promise<ExitCode> {
  const subtarget = await requireProcessor(options.gpu);
  const readings = readLiteral(text.trim(), options.type, subtarget);
  await (options.json
    ? writeJson({ processor: subtarget.processor.name, readings })
    : writeLines(literalLines(readings)));
  return EXIT.ok;
}
