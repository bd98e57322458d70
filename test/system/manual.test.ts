// Runs the `console` examples in the manual. After a `$ command` come the lines that it prints,
// where … stands for any text.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { TestServer } from "../support/server.ts";

const server = await TestServer.shared();

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const textOf = (page) => readFileSync(page, "utf8");

const EXAMPLES = PAGES.flatMap((page) =>
  Array.from(textOf(page).matchAll(/^```console\n(.*?)\n```/gms), ([, block]) => {
    const lines = block.split("\n");
    const commands = lines.filter((line) => line.startsWith("$ ")).map((line) => line.slice(2));
    return {
      page,
      first: commands[0],
      commands,
      printed: lines.filter((line) => !line.startsWith("$ ")),
    };
  }),
);

test.each(EXAMPLES)("$page: $first", async ({ commands, printed }) => {
  const script = commands
    .join("\n")
    .replaceAll("http://127.0.0.1:8787", server.url)
    // npx takes seconds to find the command, so it has one test of its own.
    .replaceAll("npx masume", "node dist/cli/masume.js");
  const { all } = await execa("bash", ["-c", script], {
    env: { API: server.api },
    all: true,
    reject: false,
    stdin: "ignore",
  });
  const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  expect(all).toMatch(
    new RegExp(`^${printed.join("\n").split("…").map(literal).join(".*")}$`, "s"),
  );
});

const SOURCE = readdirSync("src", { recursive: true })
  .filter((file) => /\.(tsx?|md)$/.test(file))
  .map((file) => textOf(join("src", file)))
  .join("\n");

test.each(["student", "student.ja", "coach", "coach.ja"])(
  "every button and heading that the guide %s names is in the page",
  (guide) => {
    const named = Array.from(
      textOf(`docs/${guide}.md`).matchAll(/\*\*(.+?)\*\*/g),
      ([, label]) => label,
    );
    expect(named.filter((label) => !SOURCE.includes(label))).toEqual([]);
  },
);

test("npx finds the command in a checkout", { tags: ["slow"] }, async () => {
  const { stdout } = await execa("npx", ["masume", "--version"]);
  expect(stdout).toBe(JSON.parse(textOf("package.json")).version);
});

test.each(PAGES)("every link and every npm script that %s names exists", (page) => {
  const text = textOf(page);
  for (const [, file, heading] of text.matchAll(/(?:\]\(|src=")(?!http)([^)"#]*)(?:#([^)]+))?/g)) {
    const target = file ? join(dirname(page), file) : page;
    expect(readdirSync(dirname(target)).map((name) => join(dirname(target), name))).toContain(
      target,
    );
    if (!heading) continue;
    const headings = textOf(target).match(/(?<=^#+ ).*/gm);
    expect(
      headings.map((one) =>
        one
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      ),
    ).toContain(heading);
  }
  const scripts = Object.keys(JSON.parse(textOf("package.json")).scripts);
  for (const [, name] of text.matchAll(/npm run ([\w-]+)/g)) expect(scripts).toContain(name);
});
