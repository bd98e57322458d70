import "./list.css";
import type { Phrase } from "../../core/phrase.ts";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { PROBLEMS } from "../../problems/catalogue.ts";
import { passesOf } from "../contest/passes.ts";
import { addressOf } from "../ui/address.ts";
import { say, words } from "../ui/language.ts";
import { Notice } from "../ui/notice.tsx";
import { Heading, Prose } from "../ui/page.tsx";
import { bestScoreOn } from "./best-scores.ts";
import { languagesWritten } from "./sources.ts";

const t = words({
  title: { en: "Problems", ja: "問題" },
  lead: {
    en: "Write C++, Python or JavaScript and judge it right here, with nothing to install. A program that fails is told why. Your programs and scores are kept in this browser.",
    ja: "C++、Python、JavaScript を書いて、その場でジャッジできます。インストールは不要で、不正解なら理由もわかります。プログラムと得点は、このブラウザーに保存されます。",
  },
  solvedCount: (solved: number, all: number) => ({
    en: `${solved} of ${all} with full marks`,
    ja: `満点 ${solved} / ${all} 問`,
  }),
  interactive: { en: "Interactive", ja: "インタラクティブ" },
  untouched: { en: "Not started", ja: "未着手" },
  started: (languages: string) => ({ en: `Written in ${languages}`, ja: languages }),
  best: { en: "Best score", ja: "最高得点" },
  joined: {
    en: "To submit to a contest, start from its page:",
    ja: "コンテストへの提出はこちらから：",
  },
});

const isSolved = (problem: BuiltInProblem) => bestScoreOn(problem.id) === fullScoreOf(problem);

/** What a batch program must print; of a dialogue, the first thing that no earlier problem says. */
function gistOf(problem: BuiltInProblem): Phrase {
  const { task, output } = problem.statement;
  if (problem.judge.kind === "batch") return output[0];
  const said = PROBLEMS.slice(0, PROBLEMS.indexOf(problem)).flatMap((one) => one.statement.task);
  return task.find((paragraph) => !said.some(({ en }) => en === paragraph.en)) ?? task[0];
}

function Entry({ problem, number }: { problem: BuiltInProblem; number: number }) {
  const best = bestScoreOn(problem.id);
  const full = fullScoreOf(problem);
  const languages = languagesWritten(problem.id).map((one) => SOURCE_LANGUAGES[one].name);
  const state = languages.length > 0 ? t.started(languages.join(", ")) : t.untouched;
  return (
    <li class={isSolved(problem) ? "solved" : undefined}>
      <span class="number" aria-hidden="true">
        {number}
      </span>
      <div>
        <h2>
          <a href={addressOf("problems", problem.id)}>{say(problem.title)}</a>{" "}
          {problem.judge.kind === "interactive" && <small>{t.interactive}</small>}
        </h2>
        <p class="aside gist">
          <Prose text={say(gistOf(problem))} />
        </p>
      </div>
      <div class="best">
        <p>
          <span class="unseen">{t.best}</span> <b>{best ?? "–"}</b> / {full}
        </p>
        <progress max={full} value={best ?? 0} aria-label={t.best} />
        {(languages.length > 0 || best === undefined) && <p>{state}</p>}
      </div>
    </li>
  );
}

export function View() {
  const joined = passesOf("player").at(0);
  return (
    <>
      <Heading title={t.title} lead={t.lead}>
        <b class="solved-count">
          {t.solvedCount(PROBLEMS.filter(isSolved).length, PROBLEMS.length)}
        </b>
      </Heading>
      {joined && (
        <Notice>
          {t.joined} <a href={addressOf("player", joined.contest)}>{joined.title}</a>
        </Notice>
      )}
      <ol class="sheet problem-list">
        {PROBLEMS.map((problem, index) => (
          <Entry key={problem.id} problem={problem} number={index + 1} />
        ))}
      </ol>
    </>
  );
}
