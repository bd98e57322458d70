import { numberOf, type Step } from "../../problems/course/steps.ts";
import { words } from "../ui/language.ts";

export const t = words({
  problems: { en: "Problems", ja: "問題" },
  lead: {
    en: "Twelve steps, each with a short lesson. Write Python, C++ or JavaScript and judge it right here, with nothing to install. Your programs and scores are kept in this browser.",
    ja: "全12ステップで、それぞれに短いレッスンがあります。Python、C++、JavaScript を書いて、その場でジャッジできます。インストールは不要で、プログラムと得点はこのブラウザーに保存されます。",
  },
  joined: {
    en: "To submit to a contest, start from its page:",
    ja: "コンテストへの提出はこちらから：",
  },
  wholeCourse: { en: "Progress in the whole course", ja: "コース全体の進み具合" },
  solvedCount: (solved: number, all: number) => ({
    en: `${solved} of ${all} solved`,
    ja: `クリア ${solved} / ${all} 問`,
  }),
  step: (step: Step) => ({
    en: `Step ${numberOf(step)}: ${step.title.en}`,
    ja: `ステップ${numberOf(step)}：${step.title.ja}`,
  }),
  lesson: { en: "Lesson", ja: "レッスン" },
  readLesson: { en: "Read the lesson", ja: "レッスンを読む" },
  lessonOn: ({ title }: Step) => ({ en: `Lesson: ${title.en}`, ja: `レッスン：${title.ja}` }),
  interactive: { en: "Interactive", ja: "インタラクティブ" },
  upNext: { en: "Next", ja: "次はこれ" },
  untouched: { en: "Not started", ja: "未着手" },
  started: (languages: string) => ({ en: `Written in ${languages}`, ja: languages }),
  best: { en: "Best score", ja: "最高得点" },
  goal: (points: number) => ({ en: `Solved at ${points}`, ja: `${points}点でクリア` }),

  noLesson: { en: "No such lesson", ja: "このレッスンはありません" },
  noLessonLead: {
    en: "Check that the whole link was copied, or choose a step from the list.",
    ja: "リンクが途中で切れていないか確認するか、一覧からステップを選んでください。",
  },
  allSteps: { en: "All problems", ja: "問題の一覧" },
  nowTry: { en: "Now try it", ja: "解いてみよう" },
  backToProblem: { en: "Back to the problem", ja: "問題に戻る" },
  otherLessons: { en: "Other lessons", ja: "ほかのレッスン" },

  hintsLead: {
    en: "Stuck? Each hint gives away a little more than the last.",
    ja: "行き詰まったら開いてみましょう。後のヒントほど答えに近づきます。",
  },
  showHint: (number: number, all: number) => ({
    en: `Show hint ${number} of ${all}`,
    ja: `ヒント ${number} / ${all} を見る`,
  }),
  hideHints: { en: "Hide the hints", ja: "ヒントを隠す" },

  solved: {
    en: "You have solved this! Its model solution is below.",
    ja: "この問題はクリア済み！下に模範解答があります。",
  },
  allSolved: { en: "You have solved the whole course.", ja: "コースの全問をクリアしました。" },
  next: (title: string) => ({ en: `Next: ${title}`, ja: `次の問題：${title}` }),

  model: { en: "Model solution", ja: "模範解答" },
  modelLocked: (points: number) => ({
    en: `It opens once you score ${points} points.`,
    ja: `${points}点を取ると見られます。`,
  }),
  modelLockedInContest: (points: number) => ({
    en: `It opens once you have ${points} points for this problem in the contest.`,
    ja: `このコンテストで、この問題に提出して${points}点を取ると見られます。`,
  }),
  modelLead: {
    en: "One way among many. Compare it with yours, which stays as it is.",
    ja: "解き方の一例です。自分のプログラムと比べてみましょう。エディターの内容は変わりません。",
  },
  showModel: { en: "Show the model solution", ja: "模範解答を見る" },
  hideModel: { en: "Hide the model solution", ja: "模範解答を隠す" },
  modelIn: (language: string) => ({
    en: `Model solution in ${language}`,
    ja: `${language} の模範解答`,
  }),
  solverNote: {
    en: "This is Masume's own solver, which exists only in JavaScript. It estimates how likely each joint is, and asks about the one nearest to an even chance. Once few layouts are left, it lists them all and plans its last questions. It is long: start at `solve`, at the end, and then read `Solver`.",
    ja: "Masume 自身のソルバーで、JavaScript 版だけがあります。継ぎ目ごとの確からしさを見積もり、五分五分に最も近いものを質問します。残る配置が少なくなったら、すべて列挙して最後の質問を計画します。長いので、末尾の `solve`、続いて `Solver` から読んでください。",
  },
});
