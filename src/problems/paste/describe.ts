// A reading's options in words, for a refusal and for the page.
import type { Phrase } from "../../core/phrase.ts";

const WORDS: Record<string, Phrase> = {
  "header true": { en: "under a header", ja: "1行目は大きさ" },
  "header false": { en: "no header", ja: "ヘッダーなし" },
  "split characters": { en: "a character to a cell", ja: "1文字が1マス" },
  "split values": { en: "a value to a cell", ja: "1つの値が1マス" },
  "split spaces": { en: "split at spaces", ja: "空白区切り" },
  "split commas": { en: "split at commas", ja: "カンマ区切り" },
  "split semicolons": { en: "split at semicolons", ja: "セミコロン区切り" },
  "split tabs": { en: "split at tabs", ja: "タブ区切り" },
  "split bars": { en: "split at bars", ja: "縦線区切り" },
  "split alternate": { en: "every other column is a cell", ja: "1列おきにマス" },
  "empty keep": { en: "blanks are cells", ja: "空欄もマス" },
  "empty drop": { en: "blanks are left out", ja: "空欄は除く" },
  "open 0": { en: "0 is open", ja: "0 が通路" },
  "open 1": { en: "1 is open", ja: "1 が通路" },
  "origin 0": { en: "ends counted from 0", ja: "座標は0始まり" },
  "origin 1": { en: "ends counted from 1", ja: "座標は1始まり" },
};

const LAYOUT_WORDS: [RegExp, Phrase][] = [
  [/^count/, { en: "a count of cases first", ja: "先頭はケース数" }],
  [/height,width/, { en: "header gives rows first", ja: "ヘッダーは行数が先" }],
  [/width,height/, { en: "header gives columns first", ja: "ヘッダーは列数が先" }],
  [/side/, { en: "header gives a square's side", ja: "ヘッダーは正方形の一辺" }],
  [/^(?!.*(height|side))/, WORDS["header false"]],
  [/cells/, { en: "line ends ignored", ja: "改行位置は無視" }],
  [/^text/, { en: "first line left out", ja: "最初の行は除く" }],
  [/text$/, { en: "last line left out", ja: "最後の行は除く" }],
  [/ends,rows/, { en: "ends above the rows", ja: "座標は迷路の前" }],
  [/rows,ends/, { en: "ends below the rows", ja: "座標は迷路の後" }],
];

export function describeOptions(options: object): Phrase[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (name !== "layout") return WORDS[`${name} ${value}`] ?? [];
    return LAYOUT_WORDS.filter(([pattern]) => pattern.test(value)).map(([, phrase]) => phrase);
  });
}
