import { defineConfig } from "@playwright/test";

// Without a GPU the game draws a few frames a second, so tests wait for its log and never for time.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 120_000 },
  reporter: "list",
  use: {
    viewport: { width: 800, height: 600 },
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--autoplay-policy=document-user-activation-required",
      ],
    },
  },
});
