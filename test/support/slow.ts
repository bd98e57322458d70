/** A test's options, for a table of which `npm test` runs a few rows and `test:release` all. */
export const slowUnless = (isChosen) => ({ tags: isChosen ? [] : ["slow"] });
