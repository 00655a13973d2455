import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/e2e",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  maxFailures: 10,
  forbidOnly: true,
  reporter: "dot",
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
