import { expect, test } from "vitest";
import { findProblem } from "../../../src/problems/catalogue.ts";
import { newFolder } from "../../cli/contest/contests.ts";
import { masume } from "../../support/masume.ts";
import { playerAddress } from "../../support/web/classes.ts";
import { playInContest } from "../../support/web/games.ts";
import {
  button,
  confirm,
  eventually,
  figure,
  siteForTests,
  siteWithOwnServer,
  textOf,
  writeProgram,
} from "../../support/web/harness.ts";
import {
  chooseLanguage,
  finished,
  firstGroupOf,
  mazeInJavaScript,
  printout,
  runProgram,
  visitAsPlayer,
} from "./programs.ts";

const site = await siteForTests();
const { client } = site;
const panel = (page) => page.locator(".submit");
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();
const anHourAgo = () => new Date(Date.now() - 3_600_000).toISOString();
const JIGSAW = { id: "jigsaw", cases: ["10", "11"] };
const CUT = /WebSocket|ERR_CONNECTION|ERR_EMPTY|ERR_INCOMPLETE/;

/** For `visit`'s `init`: holds back the page's questions, so that its cases stay open until released. */
function holdCases() {
  const { send } = WebSocket.prototype;
  const held = [];
  WebSocket.prototype.send = function (text) {
    if (!window.release || !text.includes('"lines"')) return send.call(this, text);
    // One message may hold a question of one case and the start of another.
    for (const step of JSON.parse(text)) {
      const go = () => send.call(this, JSON.stringify([step]));
      if (step.lines) held.push(go);
      else go();
    }
  };
  window.release = () => {
    window.release = null;
    for (const go of held) go();
  };
}

const release = (page) => page.evaluate(() => window.release());

/** A player who has submitted the jigsaw's starter, and both of whose cases are held open. */
async function visitMidSubmission(host, options) {
  const { page, pass, owner } = await visitAsPlayer(host, JIGSAW, { ...options, init: holdCases });
  const unfinished = async () => (await host.client.history(pass)).problems[0].unfinished;
  await confirm(page, "Submit");
  await eventually(async () => (await unfinished())?.open.length).toBe(2);
  return { page, pass, owner };
}

test("a submission carries its source and error output, and its failure is explained", async () => {
  const { page, pass, owner } = await visitAsPlayer(site, firstGroupOf("maze"));
  const source = `console.error("<b>seen</b>");${mazeInJavaScript({ plus: 1 })}`;
  await writeProgram(page, source);
  await textOf(panel(page)).toMatch(/Playing as Aoi. Submissions left: 2.*coach.*can read/s);
  await confirm(page, "Submit");
  await finished(page);
  await textOf(panel(page)).toMatch(/Submissions left: 1.*You rank 1 of 1, with 0 points/s);
  await textOf(page.locator(".likely")).toMatch(/cells/);

  const seen = await client.submission(owner, { player: pass.id, problem: "maze", number: 1 });
  expect(seen.source).toEqual({ language: "javascript", text: source });
  expect(seen.cases.find(({ verdict }) => verdict === "WA").stderr).toBe("<b>seen</b>\n");
});

test("a compile error, a browser's limit and too long a source spend nothing", async () => {
  const { page, pass } = await visitAsPlayer(site, { id: "maze" });
  await writeProgram(page, "let let;");
  await confirm(page, "Submit");
  await textOf(panel(page)).toMatch(/does not compile. No submission was spent/);
  await textOf(printout(panel(page), "What the compiler said")).toMatch(/SyntaxError/);
  await writeProgram(page, 'require("child_process")');
  await confirm(page, "Submit");
  await textOf(panel(page).getByRole("alert")).toMatch(/browser.*masume judge/);
  await textOf(panel(page)).toMatch(/not run. No submission was spent/);
  await writeProgram(page, `//${"あ".repeat(22_000)}`);
  await textOf(panel(page)).toMatch(/at most 64 KiB/);
  expect(await button(page, "Submit").isDisabled()).toBe(true);
  expect((await client.history(pass)).problems[0].submissionsLeft).toBe(2);
});

test("why a submission never began stays in view beside Submit, whatever the owner changes", async () => {
  const init = () => delete WebAssembly.Suspending;
  const { page, owner } = await visitAsPlayer(site, JIGSAW, { init });
  await chooseLanguage(page, "Python");
  await confirm(page, "Submit");
  const reason = page.getByRole("alert");
  await textOf(reason).toMatch(/cannot make C\+\+ or Python wait/);
  const { y, height } = await reason.boundingBox();
  expect([y > 0, y + height < page.viewportSize().height]).toEqual([true, true]);
  await client.changeContest(owner, { problems: [{ id: "jigsaw", maxSubmissions: 3 }] });
  await textOf(panel(page)).toMatch(/left: 3.*No submission was spent.*cannot make C/s);
});

/** For `visit`'s `init`: the compiler gets no job, and each `passAnHour` ticks the sandbox's clock that far. */
function stallCompiler() {
  if (window !== top) return;
  const { postMessage } = MessagePort.prototype;
  const now = performance.now.bind(performance);
  let ahead = 0;
  let frame = null;
  performance.now = () => now() + ahead;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.kind === "tick") frame = this;
    if (message?.source === undefined) return postMessage.call(this, message, ...rest);
    window.passAnHour = () => {
      for (const end = ahead + 3_600_000; ahead < end; ahead += 100) frame.onmessage();
      return () => postMessage.call(this, message);
    };
  };
}

test("a student's compilation may take as long as it needs, and can be stopped beside Submit", async () => {
  const { page } = await visitAsPlayer(site, firstGroupOf("maze"), { init: stallCompiler });
  const compiling = () => page.waitForFunction(() => "passAnHour" in window);
  await writeProgram(page, mazeInJavaScript());
  await confirm(page, "Submit");
  await compiling();
  await button(panel(page), "Stop").click();
  await textOf(panel(page)).toMatch(/not run. No submission was spent/);

  await page.evaluate(() => delete window.passAnHour);
  await confirm(page, "Submit");
  await compiling();
  await page.evaluate(() => window.passAnHour()());
  await textOf(panel(page)).toMatch(/Submissions left: 1. Your best here is 30 of 30/);
});

test("a contest with only some of a problem's cases counts, lists and runs only those", async () => {
  const { page, owner } = await visitAsPlayer(site, JIGSAW);
  const main = page.locator("main");
  await textOf(main).toMatch(/\b4 points, over 2 cases.*The suite: 4 points/s);
  expect(await page.locator(".scoring tbody th").allTextContents()).toEqual(JIGSAW.cases);
  expect(await page.locator("select[name=case] option").count()).toBe(3);

  const { cases } = firstGroupOf("maze");
  const stray = findProblem("maze").cases.at(-1).name;
  await client.changeContest(owner, { problems: [{ id: "maze", cases: [...cases, stray] }] });
  await page.goto(`${site.origin}/#/problems/maze/${owner.contest}`);
  await textOf(main).toContain(`30 points, over ${cases.length + 1} cases`);
  await runProgram(page, mazeInJavaScript());
  await textOf(figure(page, "Score")).toBe("30 / 30");
  await textOf(figure(page, "Passed")).toBe(`${cases.length + 1} / ${cases.length + 1}`);
  await textOf(page.locator(".run-results")).toMatch(/for 30 points.*for 0 points/s);
});

test("cases beyond the browser get no verdict, and the command finishes the same submission", {
  tags: ["slow"],
}, async () => {
  const { page, pass } = await visitAsPlayer(site, { id: "maze" });
  const descend = "(function descend(n) { if (n) descend(n - 1); })";
  await writeProgram(page, `${descend}(99999);`);
  await confirm(page, "Submit");
  await textOf(panel(page)).toMatch(
    /Not judged here. No submission was spent.*deeper than the browser/s,
  );

  await writeProgram(page, `${mazeInJavaScript()}\nif (H * W >= 2500) ${descend}(99999);`);
  await confirm(page, "Submit");
  await textOf(panel(page)).toMatch(
    /could not judge.*submit --resume --problem maze.*could not be judged/s,
  );
  await textOf(page.locator(".feedback")).toMatch(/not judged here.*deeper than/s);
  await textOf(panel(page)).toMatch(/Submissions left: 1.*Your best here is 60 .*is not finished/s);
  const stored = () => client.submission(pass, { problem: "maze", number: 1 });
  expect(new Set((await stored()).cases.map(({ verdict }) => verdict))).toEqual(
    new Set(["AC", null]),
  );

  const folder = newFolder();
  const joined = await folder.join(
    `${site.server.url}/#/join/${pass.contest}/-`,
    "--token",
    pass.token,
  );
  expect(joined.stderr).toBe("");
  expect((await masume(["submit", "--resume"], { cwd: folder.cwd })).exitCode).toBe(0);
  expect(await stored()).toMatchObject({ score: 100, finished: true });
});

test("the page follows the owner's changes, and says in the student's time why it cannot submit", {
  tags: ["slow"],
}, async () => {
  const problem = {
    id: "jigsaw",
    cases: ["25"],
    opensAt: "2099-01-15T00:00:00.000Z",
    maxSubmissions: 1,
  };
  const { page, pass, owner } = await visitAsPlayer(site, problem, {
    timezoneId: "Asia/Tokyo",
    expected: /401/,
  });
  const change = (terms) => client.changeContest(owner, { problems: [{ id: "jigsaw", ...terms }] });
  const canSubmit = () => eventually(() => button(page, "Submit").isEnabled());
  await textOf(panel(page)).toMatch(/opens for submissions at Jan 15, 2099.*9:00/);
  await canSubmit().toBe(false);
  await change({ opensAt: null, closesAt: anHourAgo() });
  await textOf(panel(page)).toMatch(/This problem closed at/);
  await canSubmit().toBe(false);

  await change({ closesAt: inAnHour() });
  await confirm(page, "Submit");
  await textOf(panel(page)).toMatch(/Submissions left: 0.*used all your submissions/s);
  await canSubmit().toBe(false);
  await page.locator(".case-squares button").click();
  await page.locator(".replay").waitFor();
  expect(await page.locator('a[href^="#/jigsaw/"], button:text("Hint")').count()).toBe(0);
  await change({ maxSubmissions: 3 });
  await textOf(panel(page)).toMatch(/Submissions left: 2/);
  await canSubmit().toBe(true);

  await client.removePlayer(owner, pass.id);
  await textOf(page.getByRole("alert")).toMatch(/removed you from this contest/);
  await canSubmit().toBe(false);
});

test("leaving a running submission asks first, and it is then offered first, with its deadlines", async () => {
  const { page } = await visitMidSubmission(site);

  await page.getByRole("link", { name: "Problems", exact: true }).click();
  await page.getByRole("link", { name: findProblem("maze").title.en }).click();
  await page.getByText("once this submission has ended").waitFor();
  expect(await button(page, "Run").isDisabled()).toBe(true);
  await page.locator(".program .notice a").click();

  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.accept();
    return dialog.type();
  });
  await page.reload();
  expect(await asked).toBe("beforeunload");
  await release(page);
  await textOf(panel(page)).toMatch(
    /left: 1.*Submission 1 is not finished.*Cases left: 2. It can be finished until/s,
  );
  await textOf(panel(page).getByRole("button").first()).toBe("Finish submission 1");
  await button(page, "Finish submission 1").click();
  await textOf(figure(page, "Passed")).toBe("2 / 2");
  await textOf(panel(page)).toMatch(/Submissions left: 1. Your best here is 4 of 4/);
});

test("a closed tab loses no result, and another computer finishes with the stored source", {
  tags: ["slow"],
}, async () => {
  const { page, pass, owner } = await visitAsPlayer(site, { id: "maze" });
  const source = mazeInJavaScript();
  const stored = () => client.submission(owner, { player: pass.id, problem: "maze", number: 1 });
  await writeProgram(page, source);
  // The second's wait between posts never ends, and the tab closes once more cases have run.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (act, wait) => setTimeout(act, wait === 1000 ? 600_000 : wait);
  });
  await confirm(page, "Submit");
  const started = page.locator(".case-squares button", { hasText: /AC|…/ });
  await eventually(() => started.count()).toBeGreaterThan(5);
  await page.goto("about:blank");
  await eventually(
    async () => (await stored()).cases.filter(({ verdict }) => verdict === "AC").length,
  ).toBeGreaterThan(2);
  expect((await stored()).cases.filter(({ verdict }) => verdict && verdict !== "AC")).toEqual([]);

  await client.startSubmission(
    pass,
    { problem: "maze", number: 2 },
    { language: "javascript", text: source },
  );
  const elsewhere = await site.visit(playerAddress(pass));
  await elsewhere.getByRole("link", { name: "Finish submission 2" }).click();
  await writeProgram(elsewhere, 'console.log("hello")');
  await button(elsewhere, "Finish submission 2").click();
  await textOf(figure(elsewhere, "Score")).toBe("100 / 100");
  expect(await client.submission(pass, { problem: "maze", number: 2 })).toMatchObject({
    score: 100,
    source: { text: source },
  });
});

test("a replaced link stops a running submission, and every open page says so", {
  tags: ["slow"],
}, async () => {
  const { page, pass, owner } = await visitMidSubmission(site, { expected: /401/ });
  const home = await site.visit(playerAddress(pass), { expected: /401/ });
  await home.locator(".who .figures").waitFor();
  await client.replaceToken(owner, pass.id);
  await textOf(page.getByRole("alert")).toMatch(/made a new link for you/);
  await button(page, "Interrupt").waitFor({ state: "detached" });
  await home.getByText("made a new link for you").waitFor();
});

test("a cut connection is said, shows no count that may be stale, and the submission goes on", {
  tags: ["slow"],
}, async () => {
  const own = await siteWithOwnServer();
  const { page } = await visitMidSubmission(own, { expected: CUT });
  await own.server.kill();
  await page.getByText("connection to the server is cut").waitFor();
  await textOf(panel(page)).not.toMatch(/Submissions left/);
  await own.server.start();
  await release(page);
  await finished(page);
  await textOf(panel(page)).toMatch(/Submissions left: 1. Your best here is 4 of 4/);
  await textOf(panel(page)).not.toMatch(/is cut/);
});

test("a run that another tab takes over says so, and stops", { tags: ["slow"] }, async () => {
  const { page } = await visitMidSubmission(site);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await release(other);
  await button(other, "Finish submission 1").click();
  await textOf(page.getByRole("alert")).toMatch(/Another run took over/);
  await textOf(panel(page)).toMatch(/Submissions left: 1. Your best here is 4 of 4/);
});

test.for([-5, 5])(
  "a machine whose clock is %i hours out counts down and submits by the server's",
  { tags: ["slow"] },
  async (hours) => {
    const problem = { id: "jigsaw", cases: ["10"], opensAt: anHourAgo(), closesAt: inAnHour() };
    const { page } = await visitAsPlayer(site, problem);
    await page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await page.reload();
    await textOf(page.getByRole("timer")).toMatch(/^Closes in (00:5|01:00)/);
    await confirm(page, "Submit");
    await textOf(panel(page)).toMatch(/Your best here is 2 of 2/);
  },
);

test("each player at one computer has a program of their own, and practice keeps its own", {
  tags: ["slow"],
}, async () => {
  const contest = await client.createContest({ title: "Shared", problems: [{ id: "maze" }] });
  const [aoi, ren] = [
    await playInContest(client, contest, "Aoi"),
    await playInContest(client, contest, "Ren"),
  ];
  const page = await site.visit("#/problems/maze");
  const editor = () => textOf(page.locator(".cm-content"));
  await writeProgram(page, "// practice");
  const desk = await page.context().newPage();
  async function sitDown(pass) {
    await desk.goto(`${site.origin}/${playerAddress(pass)}`);
    await desk.locator(".who", { hasText: pass === aoi ? "Aoi" : "Ren" }).waitFor();
  }

  await sitDown(aoi);
  await page.goto(`${site.origin}/#/problems/maze/${contest.id}`);
  await editor().toContain("fewest moves");
  await writeProgram(page, "// Aoi's");
  await button(page, "Run the sample").click();
  await textOf(page.locator("main")).toContain("Likely mistake");
  await sitDown(ren);
  await editor().toContain("fewest moves");
  await textOf(page.locator("main")).not.toContain("Likely mistake");
  await button(page, "Start from the practice program").click();
  await editor().toBe("// practice");
  await writeProgram(page, "// Ren's");
  await sitDown(aoi);
  await editor().toBe("// Aoi's");
  await page.goto(`${site.origin}/#/problems/maze`);
  await editor().toBe("// practice");
});
