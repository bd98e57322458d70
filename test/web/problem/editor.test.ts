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

test("Undo and the cursor outlive a change of language and a look at another view", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/maze");
  await writeProgram(page, "// mine");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Backspace");
  await chooseLanguage(page, "Python");
  await page.getByRole("link", { name: "All problems" }).click();
  await page.goBack();
  await chooseLanguage(page, "JavaScript");
  await textOf(editor(page)).toBe("// mie");
  await editor(page).press("ControlOrMeta+Z");
  await page.keyboard.type("c");
  await textOf(editor(page)).toBe("// mince");
});

test("Enter ends the line, unless a completion was chosen", { tags: ["slow"] }, async () => {
  const page = await site.visit("#/problems/maze");
  await chooseLanguage(page, "Python");
  await writeProgram(page, "#\n");
  async function type(text, ...keys) {
    await page.keyboard.type(text);
    await page.getByRole("listbox").waitFor();
    // CodeMirror's list ignores keys for its first 75 ms.
    await page.waitForTimeout(150);
    for (const key of keys) await page.keyboard.press(key);
  }
  await type("import sys", "Enter");
  await type("ok = True", "Enter");
  await type("enumer", "ArrowDown", "Enter");
  await textOf(editor(page)).toBe("#\nimport sys\nok = True\nenumerate");
});

test("the seed and one's own input outlive a reload", { tags: ["slow"] }, async () => {
  const page = await site.visit("#/problems/maze");
  const own = page.getByRole("textbox", { name: "Your own input" });
  await page.getByLabel("Seed").fill("lucky");
  await page.getByText("Your own input").click();
  await own.fill("1 2\nSG");
  await page.reload();
  expect(await page.getByLabel("Seed").inputValue()).toBe("lucky");
  expect(await own.inputValue()).toBe("1 2\nSG");
});

test("results say when they are not of the program in the editor", { tags: ["slow"] }, async () => {
  const page = await site.visit("#/problems/maze");
  const results = () => textOf(page.locator(".run-results"));
  await page.getByLabel("Cases").selectOption({ index: 1 });
  await runProgram(page, "console.log(8)");
  await results().not.toContain("editor");
  await editor(page).press("Space");
  await results().toContain("differs from the one that ran");
  await chooseLanguage(page, "Python");
  await results().toContain("your JavaScript program, not the one in the editor");
  await textOf(page.locator(".feedback")).toContain("your JavaScript program");
});

test("an older tab follows the newer, so that a key pressed in it loses nothing", {
  tags: ["slow"],
}, async () => {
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

  // The older tab's cursor stays after the 2, through an edit above it and edits on both sides.
  await writeProgram(older, "1\n2\n3");
  await older.keyboard.press("ArrowUp");
  await textOf(editor(newer)).toBe("1\n2\n3");
  await writeProgram(newer, "0\n1\n2\n3");
  await textOf(editor(older)).toBe("0\n1\n2\n3");
  await older.keyboard.type("+");
  await textOf(editor(newer)).toBe("0\n1\n2+\n3");
  await writeProgram(newer, "00\n1\n2+\n33");
  await textOf(editor(older)).toBe("00\n1\n2+\n33");
  await older.keyboard.type("2");
  await textOf(editor(newer)).toBe("00\n1\n2+2\n33");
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

test("a file opens in its language, can be undone and saved, and any other file is refused", {
  tags: ["slow"],
}, async () => {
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

test("a file replaces a written program only after asking, whichever language is on show", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/maze");
  const dialog = page.getByRole("dialog");
  await writeProgram(page, "// mine");
  await chooseLanguage(page, "Python");
  await page.reload();
  await openFile(page, "other.js", "// other");
  await textOf(dialog).toMatch(/Replace your JavaScript program with other\.js/);
  await button(dialog, "Cancel").click();
  await textOf(editor(page)).toContain("input().split()");

  await openFile(page, "other.js", "// other");
  await button(dialog, "Replace").click();
  await textOf(editor(page)).toBe("// other");
  await editor(page).press("ControlOrMeta+Z");
  await textOf(editor(page)).toBe("// mine");
});

test("with storage blocked the program still runs, and the page says to save it", {
  tags: ["slow"],
}, async () => {
  const page = await site.visit("#/problems/maze", { init: blockStorage });
  await runProgram(page, "console.log(8)", "Run the sample");
  await page.getByText("not keeping your program").waitFor();
});

test("a runtime is fetched only when its language is chosen, under a progress bar", {
  tags: ["slow"],
}, async () => {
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

test("a starter's comments follow the page's language until it is edited", {
  tags: ["slow"],
}, async () => {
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
