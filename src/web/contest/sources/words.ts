import { words } from "../../ui/language.ts";

export const t = words({
  title: { en: "Sources", ja: "ソースコード" },
  about: {
    en: "One zip for the problems in the grid, by problem and student. It has the submission that each grade rests on, the best late one and the latest.",
    ja: "上の表にある問題のソースコードを、問題別・生徒別に1つの zip にまとめます。成績のもとになった提出、期限後の最高点の提出、最新の提出が入ります。",
  },
  all: { en: "Include every submission", ja: "すべての提出を含める" },
  download: { en: "Download the sources (zip)", ja: "ソースコードをダウンロード（zip）" },
  progress: (done: number, of: number) => ({
    en: `Problem ${done + 1} of ${of}…`,
    ja: `${of}問中${done + 1}問目…`,
  }),
  none: { en: "Nobody has submitted a source yet.", ja: "ソースコードの提出はまだありません。" },
  tooMany: {
    en: "There are more sources than one zip can hold. Tick fewer problems above, and download them in turns.",
    ja: "ソースコードが多すぎて、1つの zip に入りません。上で問題を絞り、何回かに分けてダウンロードしてください。",
  },
  saved: (count: number) => ({
    en: `The zip has ${count} ${count === 1 ? "source" : "sources"}.`,
    ja: `${count}件のソースコードを保存しました。`,
  }),
  noMatches: {
    en: "No two players' sources in it match.",
    ja: "この中に、参加者どうしで一致するものはありません。",
  },
  matches: {
    en: "The sources on each line below match: they are the same but for comments, spaces and names. Starters are left out. matches.csv in the zip has this list.",
    ja: "次の各行のソースコードは、コメント・空白・名前を除いて一致します。ひな形のままのものは除いています。同じ一覧が zip の matches.csv にあります。",
  },
  more: (count: number) => ({
    en: `matches.csv has ${count} more.`,
    ja: `残りの${count}件は matches.csv にあります。`,
  }),
  matching: { en: "Sources that match", ja: "一致するソースコード" },
  problem: { en: "Problem", ja: "問題" },
  submission: (number: number) => ({ en: `submission ${number}`, ja: `提出 ${number}` }),
});
