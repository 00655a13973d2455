// Prints what the first load takes after brotli, and fails over the budget.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const BUDGET = 820_000;

let total = 0;
for (const name of readdirSync("dist").filter((file) => !file.startsWith("."))) {
  const size = brotliCompressSync(readFileSync(`dist/${name}`)).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
}
console.log(`${String(total).padStart(8)}  bytes after brotli, of a budget of ${BUDGET}`);
process.exitCode = total > BUDGET ? 1 : 0;
