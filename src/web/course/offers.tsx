// The links that tell a visitor where to go next. The front view loads this, so it stays light.
import "./offers.css";
import { addressOf } from "../ui/address.ts";
import { say, words } from "../ui/language.ts";
import { useProgress } from "./progress.ts";

const t = words({
  ways: { en: "Where to begin", ja: "はじめに" },
  learning: (all: number) => ({
    en: `Learning? ${all} problems, step by step`,
    ja: `学ぶ人へ：全${all}問のコース`,
  }),
  solved: (solved: number, all: number) => ({
    en: `${solved} of ${all} problems solved`,
    ja: `${all}問中${solved}問クリア`,
  }),
  start: (title: string) => ({ en: `Start with “${title}”`, ja: `「${title}」から始める` }),
  goOn: (title: string) => ({ en: `Go on with “${title}”`, ja: `「${title}」に進む` }),
  lookBack: { en: "Look back over the course", ja: "コースを振り返る" },
  teaching: { en: "Teaching?", ja: "教える人へ" },
  newContest: { en: "Make a contest", ja: "コンテストを作る" },
});

export function NextProblem() {
  const { next, hasBegun, solvedCount, problemCount } = useProgress();
  const invite = hasBegun ? t.goOn : t.start;
  return (
    <a
      class="button primary offer"
      href={next ? addressOf("problems", next.id) : addressOf("problems")}
    >
      <small>{hasBegun ? t.solved(solvedCount, problemCount) : t.learning(problemCount)}</small>{" "}
      {next ? invite(say(next.title)) : t.lookBack}
    </a>
  );
}

export function Offers() {
  return (
    <nav class="offers" aria-label={t.ways}>
      <NextProblem />
      <a class="button offer" href={addressOf("contests")}>
        <small>{t.teaching}</small> {t.newContest}
      </a>
    </nav>
  );
}
