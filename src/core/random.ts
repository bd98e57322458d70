/** A uniform whole number from 0 to `bound` − 1, for 1 ≤ `bound` ≤ 2³². */
export type Random = (bound: number) => number;

const WORDS = 2 ** 32;

function uniform(nextWord: () => number): Random {
  return (bound) => {
    const fairLimit = WORDS - (WORDS % bound);
    let word = nextWord();
    while (word >= fairLimit) word = nextWord();
    return word % bound;
  };
}

/**
 * The sfc32 generator, stirred with the seed's UTF-8 bytes. Frozen, and so not taken from a
 * library: a seed must give the same puzzle in every release.
 */
export function seededRandom(seed: string): Random {
  let a = 0x6d617375;
  let b = 0x6d652067;
  let c = 0x72696473;
  let counter = 1;
  const nextWord = () => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (const byte of new TextEncoder().encode(seed)) {
    a ^= byte;
    for (let round = 0; round < 4; round++) nextWord();
  }
  for (let round = 0; round < 16; round++) nextWord();
  return uniform(nextWord);
}

/** Every draw is cryptographic, since a small seed can be recovered from what it produced. */
export function secretRandom(): Random {
  const pool = new Uint32Array(256);
  let left = 0;
  return uniform(() => {
    if (left === 0) left = crypto.getRandomValues(pool).length;
    return pool[--left];
  });
}

/** 128 random bits. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A uniformly shuffled copy. O(n). */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
