// Prints a Markdown table of how time and memory grow with the input.
import { GPU, removeScratchFolders } from "@gpu/toolchain";
import { describeMeasure, race } from "./measure.js";
import { SCALED_INPUTS } from "./scale-inputs.js";
import { printHead, printRow } from "./table.js";

const ROUNDS = 3;

printHead(["Input", "`gpu`", "As named", "Ten times as large"]);
for (const input of SCALED_INPUTS) {
  const [usual, large] = [input.prepare(input.usualCopies), input.prepare(10 * input.usualCopies)];
  const measures = race([process.execPath, GPU, ...usual], [process.execPath, GPU, ...large], ROUNDS);
  printRow([input.name, usual[0] ?? "", ...measures.map(describeMeasure)]);
  removeScratchFolders();
}
