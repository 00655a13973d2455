// Prints what the first load takes after brotli, and fails if that is over the budget.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const BUDGET = 1_000_000;

let total = 0;
for (const name of readdirSync("dist").filter((file) => !file.startsWith("."))) {
  const size = brotliCompressSync(readFileSync(`dist/${name}`)).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
}
console.log(`${String(total).padStart(8)}  bytes after brotli, of a budget of ${BUDGET}`);
if (total > BUDGET) {
  console.error(`The first load is ${total - BUDGET} bytes over its budget.`);
  process.exitCode = 1;
}
