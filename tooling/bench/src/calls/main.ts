// Prints a Markdown table. Arguments choose the calls whose package, name and input contain them all.
import { fileURLToPath } from "node:url";
import { run } from "@gpu/toolchain";
import { median } from "../measure.js";
import { printHead, printRow } from "../table.js";
import { callsOf, PACKAGES } from "./index.js";

const TIME_ONE = fileURLToPath(new URL("time-one.ts", import.meta.url));

const words = process.argv.slice(2);
let matches = 0;
printHead(["Package", "Function", "Input", "First call", "Later calls"]);
for (const packageName of PACKAGES) {
  for (const [index, { name, input }] of (await callsOf(packageName)).entries()) {
    if (!words.every((word) => `${packageName} ${name} ${input}`.includes(word))) continue;
    matches++;
    const printed = run(process.execPath, [...process.execArgv, TIME_ONE, packageName, String(index)]);
    const [first = NaN, ...later] = JSON.parse(printed) as number[];
    const times = [first, median(later)].map((time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`);
    printRow([packageName, name, input, ...times]);
  }
}
if (matches === 0) throw new Error(`No call matches ${words.join(" ")}`);
