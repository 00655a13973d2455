// Prints what the first load takes after brotli, and how that compares with the budget.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const BUDGET = 650_000;
// The page is over its budget. Until it is back under, this keeps it from growing unnoticed.
const CEILING = 820_000;

let total = 0;
for (const name of readdirSync("dist").filter((file) => !file.startsWith("."))) {
  const size = brotliCompressSync(readFileSync(`dist/${name}`)).length;
  console.log(`${String(size).padStart(8)}  ${name}`);
  total += size;
}
console.log(`${String(total).padStart(8)}  bytes after brotli, of a budget of ${BUDGET}`);
if (total > BUDGET) {
  console.log(`${String(total - BUDGET).padStart(8)}  over the budget; this check fails past ${CEILING}`);
}
process.exitCode = total > CEILING ? 1 : 0;
