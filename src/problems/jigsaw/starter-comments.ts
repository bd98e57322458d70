import type { Phrase } from "../../core/phrase.ts";

export const PLAN: Phrase = {
  en: `It puts a corner at the top left, then fills the picture in reading order, asking about every
piece that is flat in the right places. To ask less: can a tab join a tab? And why ask at all
when only one candidate is left?`,
  ja: `角のピースを左上に置き、左から右、上から下へと埋めていきます。平らな辺の位置が合うピースは、
すべて質問して確かめます。質問を減らすヒント：凸と凸はつながるでしょうか？
候補が1つしか残っていないとき、質問する必要はあるでしょうか？`,
};

/** `nothing` is the programming language's word for no value. */
export const nextPiece = (nothing: string): Phrase => ({
  en: `The piece that goes right of \`left\` and below \`above\`. Either is ${nothing} on the rim.`,
  ja: `left の右、above の下に入るピースを返します。外周で隣がないときは ${nothing} を渡します。`,
});

export const NOTES = {
  title: {
    en: "A starter for the jigsaw. It passes both large groups; the tight cases are yours to win.",
    ja: "ジグソーのひな形です。大きい2つのグループには正解します。質問回数の厳しいケースに挑戦しましょう。",
  },
  counting: {
    en: "Pieces, sides and turns count from 0 here, and from 1 in the protocol.",
    ja: "ピース・辺・向きの番号は、ここでは 0 から、入出力では 1 から数えます。",
  },
  shapes: {
    en: "A tab is 1, and a socket 2.",
    ja: "凸は 1、凹は 2 です。",
  },
  placedPair: {
    en: "A placed piece is (piece, quarter turns clockwise).",
    ja: "置いたピースは (ピース, 時計回りに90度回した回数) で表します。",
  },
  placedObject: {
    en: "A placed piece is {piece, turns}, in quarter turns clockwise.",
    ja: "置いたピースは {piece, turns} で表します。turns は時計回りに90度回した回数です。",
  },
  turns: {
    en: "quarter turns clockwise",
    ja: "時計回りに90度回した回数",
  },
  endl: {
    en: "std::endl flushes.",
    ja: "std::endl はフラッシュも行います。",
  },
  flush: {
    en: "Without a flush the judge never sees the question.",
    ja: "フラッシュしないと、質問がジャッジに届きません。",
  },
  debug: {
    en: "Debug prints go to standard error.",
    ja: "デバッグ出力は標準エラー出力に書きます。",
  },
  upright: {
    en: "The first corner may have laid the picture on its side. If so, turn it a quarter.",
    ja: "最初に選んだ角によっては、絵が横倒しになります。その場合は90度回します。",
  },
  imported: {
    en: "Imported like this, the file runs in any folder: as a script, or as a module.",
    ja: "この形で読み込むと、スクリプトとしてもモジュールとしても、どのフォルダーでも動きます。",
  },
} satisfies Record<string, Phrase>;
