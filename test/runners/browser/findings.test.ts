// The page's compilers and runtimes give the same findings as the command's.
import { afterAll, expect, test } from "vitest";
import { SLIPS } from "../../support/slips.ts";
import { Site } from "../../support/web/site.ts";
import { openLab } from "./lab.ts";

const lab = await openLab(await Site.shared());
afterAll(() => lab.close());

test.each(SLIPS)("$language: $name is found by its $basis", { tags: ["slow"] }, async (slip) => {
  const { findings } = await lab.findings(slip, slip.problem, ["7x7", "wide"]);
  const { line, basis, says } = slip;
  expect(findings[0]).toMatchObject({ line, basis, phrase: { en: expect.stringContaining(says) } });
});
