import { cpus } from "node:os";

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Names the machine, and starts a Markdown table. */
export function printHead(titles: readonly string[]): void {
  console.log(`Node ${process.version}, two cores of ${cpus()[0]?.model ?? "an unknown processor"}\n`);
  printRow(titles);
  printRow(titles.map(() => "---"));
}
