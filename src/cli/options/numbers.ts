// Readers of the numbers that flags take.
import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const LONGEST_TIME_LIMIT = 86_400;

/** 0 means no limit, and gives Infinity. */
export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= LONGEST_TIME_LIMIT) {
    return Number(text) || Infinity;
  }
  throw new InvalidArgumentError(
    `It must be a number of seconds up to ${LONGEST_TIME_LIMIT}, such as 2 or 0.5, or 0 for no limit.`,
  );
}
