import { expect, test } from "vitest";
import { BodyBudget } from "../../src/server/http/body-budget.ts";

const MIB = 1024 * 1024;

test("shares come back when released, and lapse when their request is never heard of again", () => {
  const budget = new BodyBudget();
  const take = (bytes, now) => {
    const share = { bytes: 0, movedAt: now };
    return budget.grow(share, bytes, now) && share;
  };
  const shares = [0, 1, 2, 3].map((now) => take(8 * MIB, now));
  expect(take(8 * MIB, 4)).toBe(false);
  budget.release(take(2 * MIB, 4));
  budget.release(shares[3]);
  expect(take(8 * MIB, 4000)).toBeTruthy();

  shares[0].movedAt = 5500;
  expect(take(8 * MIB, 6000)).toBeTruthy();
  expect(shares.map(({ isLost }) => Boolean(isLost))).toEqual([false, true, false, false]);
  expect(budget.grow(shares[1], MIB, 6000)).toBe(false);
});
