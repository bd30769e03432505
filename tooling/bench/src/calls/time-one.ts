// Given a package and the index of one of its calls, prints the milliseconds of each round as JSON.
import { callsOf } from "./index.js";

const ROUNDS = 6;

const [packageName = "", index] = process.argv.slice(2);
const work = (await callsOf(packageName))[Number(index)]?.prepare();
if (work === undefined) throw new Error(`${packageName} has no call ${String(index)}`);

const milliseconds: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  await work();
  milliseconds.push(performance.now() - start);
}
console.log(JSON.stringify(milliseconds));
