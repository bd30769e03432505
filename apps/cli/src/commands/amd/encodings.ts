import { type EncodingKind, explainOperand } from "../../analysis/amd/encodings.js";
import { EXIT, type ExitCode } from "../../errors.js";
import { encodingJson, encodingLines } from "../../output/amd/encodings.js";
import { writeJson } from "../../output/json.js";
import { writeLines } from "../../output/terminal.js";
import type { AmdOptions } from "../../usage/amd.js";
import { requireProcessor } from "./processor.js";

export async function encoding(kind: EncodingKind, text: string, options: AmdOptions): Promise<ExitCode> {
  const operand = explainOperand(kind, text, await requireProcessor(options.gpu));
  if (options.json) await writeJson(encodingJson(operand));
  else await writeLines(encodingLines(operand));
  return EXIT.ok;
}
