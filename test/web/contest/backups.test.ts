// Backing up, restoring and copying, from the page alone.
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { addProblem, doubles } from "../../support/packages.ts";
import { manageAddress, ownerOf, playerAddress, unitUnderWay } from "../../support/web/classes.ts";
import { button, confirm, eventually, siteForTests, textOf } from "../../support/web/harness.ts";

const site = await siteForTests();
const { client } = site;

async function choose(page, bytes) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a backup file").click(),
  ]);
  await chooser.setFiles({ name: "term.zip", mimeType: "application/zip", buffer: bytes });
}

test("a coach backs a contest up, loses it, and restores it in another browser", async () => {
  const { contest, passes } = await unitUnderWay(client, 6);
  await addProblem(client, ownerOf(contest), "doubles", doubles());
  const before = await client.csv(ownerOf(contest), "gradebook");
  const page = await site.visit(manageAddress(contest, "tab=settings"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download a backup").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^Grids, in four weeks backup [\d-]{10}\.zip$/);
  const zip = await buffer(await download.createReadStream());
  await page.close();
  const student = await site.visit(playerAddress(passes[0]), { expected: /\b404\b/ });
  await button(student, "Copy my link").waitFor();
  await client.deleteContest(ownerOf(contest));
  await textOf(student.locator("main")).toContain("deleted this contest");
  await student.reload();
  await button(student, "Forget this contest").waitFor();

  const other = await site.visit(manageAddress(contest), { expected: /\b40[34]\b/ });
  await other.getByRole("link", { name: /you can restore it/ }).click();
  await choose(other, zip.subarray(0, -100));
  await textOf(other.getByRole("alert")).toContain("damaged or cut short");
  await choose(other, zip);
  const link = other.getByLabel("The owner's link that it had");
  for (const [address, words] of [
    [playerAddress(passes[0]), "This is not an owner's link"],
    [`${manageAddress(contest)}0`, "not the owner's link of the contest"],
  ]) {
    await link.fill(`http://192.168.0.5:8787/${address}`);
    await button(other, "Restore").click();
    await textOf(other.getByRole("alert")).toContain(words);
  }
  await link.fill(`Grids http://192.168.0.5:8787/${manageAddress(contest)}`);
  await button(other, "Restore").click();
  await textOf(other.locator("main")).toContain("高橋 みどり");
  expect(await client.csv(ownerOf(contest), "gradebook")).toBe(before);
  await student.reload();
  await button(student, "Copy my link").waitFor();

  // Its replays are gone, and a submission that had some still shows.
  const query = `tab=players&player=${(await client.history(passes[1])).id}&problem=jigsaw&submission=1`;
  const failed = await site.visit(manageAddress(contest, query));
  await textOf(failed.locator("main")).toContain("flush");
  expect(await failed.locator('a[href*="#/replay/"]').count()).toBe(0);
});

test("a missing contest is forgotten only when its owner says so", { tags: ["slow"] }, async () => {
  const contest = await client.createContest({ title: "Mislaid" });
  const page = await site.visit(manageAddress(contest), { expected: /\b404\b/ });
  await button(page, "Copy my link").waitFor();
  await client.deleteContest(ownerOf(contest));
  await page.reload();
  await confirm(page, "Forget this contest");
  await page.getByText("are listed here").waitFor();
});

test("a copy keeps its weekdays and hours across daylight saving", { tags: ["slow"] }, async () => {
  const times = { opensAt: "2093-01-05T14:00:00Z", closesAt: "2093-01-12T04:59:00Z" };
  const contest = await client.createContest({ title: "Winter", ...times });
  const page = await site.visit(manageAddress(contest, "tab=settings"), {
    timezoneId: "America/New_York",
  });
  const day = page.getByLabel("The copy's first day");
  await eventually(() => day.inputValue()).toBe("2094-01-04");
  await day.fill("2093-07-07");
  await textOf(page.locator("main")).toContain("the days of the week change");
  await day.fill("2093-07-06");
  await textOf(page.locator("main")).toMatch(/26 weeks later: Monday.* becomes Monday.*New_York/);
  await page.getByLabel("The copy's name").fill("Summer");
  await button(page, "Make the copy").click();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Summer");
  await button(page, "Copy my link").waitFor();
  expect(await client.contest(page.url().match(/manage\/(\w+)/)[1])).toMatchObject({
    opensAt: "2093-07-06T13:00:00.000Z",
    closesAt: "2093-07-13T03:59:00.000Z",
  });
});
