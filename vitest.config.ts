import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig, type Plugin } from "vitest/config";

// Tests start the built file with Node, and expect the advice that an installed command gives.
process.env.MASUME_COMMAND = "masume";
process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

// Timeouts only catch a hang. Speed is measured in bench/, never asserted here.
const patient = { testTimeout: 120_000, hookTimeout: 120_000 };

const markdownAsText: Plugin = {
  name: "markdown-as-text",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)};` : null),
};

export default defineConfig({
  test: {
    // Vitest's default leaves a core idle, and these tests spend much of their time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    globalSetup: ["test/support/shared.ts"],
    tags: [{ name: "slow", description: "Too slow for every change. A release must pass it." }],
    projects: [
      {
        plugins: [markdownAsText],
        test: {
          name: "pure",
          // These files leave no mock behind, so they can share their imports and the code that is warm.
          isolate: false,
          include: ["test/{core,judge,problems,server,client}/**/*.test.ts"],
          setupFiles: ["test/support/seed-properties.ts"],
          ...patient,
        },
      },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: {
              bindings: {
                HISTORIES: process.env.HISTORIES ?? "1-36",
                UPLOAD_KEY: "the key",
                PROBLEM_SPACE_MB: 8,
              },
            },
          }),
        ],
        test: {
          name: "workerd",
          // Starting workerd and importing the Worker would otherwise cost every file seconds.
          isolate: false,
          include: ["test/{api,objects}/**/*.test.ts"],
          setupFiles: [
            "test/support/seed-properties.ts",
            "test/support/flatten-wrappers.ts",
            "test/support/aborted-objects.ts",
          ],
          disableConsoleIntercept: true,
          ...patient,
        },
      },
      {
        plugins: [markdownAsText],
        test: {
          name: "processes",
          include: ["test/{cli,system,runners/process}/**/*.test.ts"],
          ...patient,
        },
      },
      {
        plugins: [markdownAsText],
        test: {
          name: "browser",
          // Importing Playwright would otherwise cost every file seconds.
          isolate: false,
          include: ["test/{web,runners/browser}/**/*.test.ts", "test/runners/*.test.ts"],
          ...patient,
        },
      },
    ],
  },
});
