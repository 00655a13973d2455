import { defineConfig } from "@playwright/test";
import tests from "../tests/e2e/playwright.config.ts";

export default defineConfig({
  ...tests,
  testMatch: "*.bench.ts",
  outputDir: "../target/bench",
  workers: 1,
  timeout: 900_000,
  reporter: "dot",
});
