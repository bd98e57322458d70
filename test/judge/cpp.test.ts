import { expect, test } from "vitest";
import { widened } from "../../src/judge/cpp/long.ts";

test.each([
  ["long a = 1L << 60, b = 0xFFul + 1'000LU;", "long long a = 1LL << 60, b = 0xFFuLL + 1'000ULL;"],
  ["unsigned long int a; vector<long> b;", "unsigned long long int a; vector<long long> b;"],
  [
    'printf("%-5ld %lu %lf %lld %%ld", labs(LONG_MIN));',
    'printf("%-5lld %llu %lf %lld %%ld", llabs(LLONG_MIN));',
  ],
  ["#define A long\nlong b;", "#define A long long\nlong long b;"],
  [
    "long /* long */ a; char b = '\"'; long c;",
    "long long /* long */ a; char b = '\"'; long long c;",
  ],
])("%s is widened", (source, expected) => {
  expect(widened(source)).toBe(expected);
});

test.each([
  "long long a = 1LL; long unsigned long b; long\nlong c;",
  "long double a = 1.5L + 1e9L + .5L; double long b;",
  'int longest, belong; puts("long 1L"); R"x(")long)x"; // long',
  "#define long long long\nlong a;",
])("%s stays as it is", (source) => {
  expect(widened(source)).toBe(source);
});
