import { EventEmitter, once } from "node:events";
import { expect, test } from "vitest";
import {
  blockStorage,
  button,
  confirm,
  downloadedBy,
  eventually,
  siteForTests,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";
import { chooseLanguage, printout, runProgram } from "./programs.ts";

const site = await siteForTests();
const editor = (page) => page.locator(".cm-content");

function openFile(page, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

test("a program is kept for each problem and language, and does not run until it is asked to", async () => {
  const page = await site.visit("#/problems/maze");
  await writeProgram(page, "// mine");
  await page.reload();
  await textOf(editor(page)).toBe("// mine");
  await page.getByText("Press Run").waitFor();
  expect(page.frames()).toHaveLength(1);

  await chooseLanguage(page, "Python");
  await textOf(editor(page)).toContain("input().split()");
  await writeProgram(page, "# mine");
  await page.goto(`${site.origin}/#/problems/castle`);
  await textOf(editor(page)).toContain("H = int(input())");
  await page.goto(`${site.origin}/#/problems/maze`);
  await textOf(editor(page)).toBe("# mine");
  await chooseLanguage(page, "JavaScript");
  await textOf(editor(page)).toBe("// mine");
});

test("an older tab follows the newer, so that a key pressed in it loses nothing", async () => {
  const older = await site.visit("#/problems/maze");
  await writeProgram(older, "// old");
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  await writeProgram(newer, "// an hour's");
  await newer.keyboard.type(" work");
  await textOf(editor(older)).toBe("// an hour's work");
  await editor(older).press("Control+End");
  await older.keyboard.type("!");
  await newer.reload();
  await textOf(editor(newer)).toBe("// an hour's work!");
});

test("a syntax error and a crash are marked on their line, until that line is edited", async () => {
  const page = await site.visit("#/problems/maze");
  const [line, message] = [page.locator(".cm-errorLine"), page.locator(".cm-errorMessage")];
  await writeProgram(page, "let a = 1;\nlet b = ;");
  await button(page, "Run").click();
  await textOf(line).toBe("let b = ;");
  await textOf(message).toMatch(/SyntaxError/);
  await textOf(printout(page, "What the compiler said")).toMatch(/SyntaxError/);
  await editor(page).press("Control+Home");
  await page.keyboard.press("Enter");
  await textOf(line).toBe("let b = ;");
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Backspace");
  await eventually(() => line.count()).toBe(0);

  await runProgram(page, "let a;\n\na.b;", "Run the sample");
  await textOf(line).toBe("a.b;");
  await textOf(message).toMatch(/TypeError/);
});

test("a file opens in its language, can be undone and saved, and any other file is refused", async () => {
  const page = await site.visit("#/problems/maze");
  await editor(page).waitFor();
  await openFile(page, "mine.py", "\ufeff# 迷路\r\nprint(1)\r\n");
  await textOf(editor(page)).toContain("# 迷路");
  expect(await downloadedBy(button(page, "Save to a file"))).toEqual({
    name: "maze.py",
    text: "# 迷路\nprint(1)\n",
  });
  await openFile(page, "a.exe", "MZ");
  await textOf(page.getByRole("alert")).toMatch(/a\.exe was not opened/);
  await editor(page).press("ControlOrMeta+Z");
  await textOf(editor(page)).toContain("input().split()");

  await writeProgram(page, "# mine");
  await confirm(page, "Back to the starter");
  await textOf(editor(page)).toContain("input().split()");
});

test("with storage blocked the program still runs, and the page says to save it", async () => {
  const page = await site.visit("#/problems/maze", { init: blockStorage });
  await runProgram(page, "console.log(8)", "Run the sample");
  await page.getByText("not keeping your program").waitFor();
});

test("a runtime is fetched only when its language is chosen, under a progress bar", async () => {
  const page = await site.visit("#/rules");
  const asked = [];
  const line = new EventEmitter();
  const opened = once(line, "open");
  await page.route(/python|pyodide|clang|cpp/, async (route) => {
    asked.push(route.request().url());
    await opened;
    await route.continue();
  });
  await page.goto(`${site.origin}/#/problems/maze`);
  await runProgram(page, "console.log(8)", "Run the sample");
  expect(asked).toEqual([]);

  await chooseLanguage(page, "Python");
  await textOf(page.locator(".runtime")).toMatch(/Loading Python.* \/ \d+\.\d MB/);
  line.emit("open");
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  expect(asked.filter((url) => /clang|cpp/.test(url))).toEqual([]);
});

test("a starter's comments follow the page's language until it is edited", async () => {
  const page = await site.visit("#/problems/maze");
  await writeProgram(page, "// mine");
  await confirm(page, "Back to the starter");
  await textOf(editor(page)).toContain("fewest moves");
  await button(page, "日本語").click();
  await textOf(editor(page)).toContain("最短手数");
  await editor(page).press("Control+End");
  await page.keyboard.type("// mine");
  await button(page, "English").click();
  await button(page, "Run").waitFor();
  await textOf(editor(page)).toMatch(/最短手数.*mine/s);
});
