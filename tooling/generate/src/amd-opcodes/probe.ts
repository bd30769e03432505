import { run } from "@gpu/toolchain";
import { amdProbe } from "../amd-probe.js";

/** As many as the package's `GENERATIONS`. */
const GENERATIONS = 13;

/** One subtarget for each way in which operands get their classes, in the order of the package's `hardwareMode`. */
export const MODES = [
  "gfx900:",
  "gfx1100:+wavefrontsize32",
  "gfx1250:+wavefrontsize64",
  "gfx1250:+wavefrontsize32",
  "gfx90a:",
];

/** One subtarget for each set of hardware registers, in the order of the package's `registerSet`. */
const REGISTER_SETS = ["gfx803:", "gfx700:", "gfx900:", "gfx1100:"];

let output: string[][] | undefined;

/** The fields of the probe's lines of one kind. Answers by subtarget are for `MODES`, then for `REGISTER_SETS`. */
export function askLlvm(kind: "opcode" | "register" | "class"): string[][] {
  output ??= run(amdProbe("amd-opcodes"), [String(GENERATIONS), ...MODES, ...REGISTER_SETS])
    .split("\n")
    .map((line) => line.split("\t"));
  return output.filter(([first]) => first === kind).map((fields) => fields.slice(1));
}
