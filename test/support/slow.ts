// For tables of which `npm test` runs a few rows, and `npm run test:release` all.
import { test } from "vitest";

/** A test's options. */
export const slowUnless = (isChosen) => ({ tags: isChosen ? [] : ["slow"] });

/** As `test.for(rows)`, with all but the first `count` rows tagged as slow. */
export const slowAfter = (count, rows) => (title, check) => {
  test.for(rows.slice(0, count))(title, check);
  test.for(rows.slice(count))(title, { tags: ["slow"] }, check);
};
