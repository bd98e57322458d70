// The size constraint, for a family whose problems share a statement but not a size.
import smallEn from "./side-50.en.md";
import smallJa from "./side-50.ja.md";
import largeEn from "./side-500.en.md";
import largeJa from "./side-500.ja.md";

export const UP_TO_50 = { en: smallEn, ja: smallJa };
export const UP_TO_500 = { en: largeEn, ja: largeJa };
