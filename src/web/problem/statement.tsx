import type { Phrase } from "../../core/phrase.ts";
import { type BuiltInProblem, STATEMENT_HEADINGS } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { say, words } from "../ui/language.ts";
import { Prose, Table } from "../ui/page.tsx";
import { CasePicture, Printout } from "./exhibits.tsx";

const t = words({
  ...STATEMENT_HEADINGS,
  task: { en: "The problem", ja: "問題" },
  dialogue: { en: "< is the judge, and > the program", ja: "< はジャッジ、> はプログラム" },
  suite: (points: number) => ({
    en: `The suite: ${points} points`,
    ja: `配点（${points}点満点）`,
  }),
  groupRule: {
    en: "A group earns points only when all its cases pass.",
    ja: "グループ内のすべてのケースに正解すると得点になります。",
  },
  groups: { en: "Groups", ja: "グループ" },
  group: { en: "Group", ja: "グループ" },
  tests: { en: "What it tests", ja: "内容" },
  points: { en: "Points", ja: "配点" },
});

export function Paragraphs({ texts }: { texts: readonly Phrase[] }) {
  return texts.map((text) => (
    <p key={text.en}>
      <Prose text={say(text)} />
    </p>
  ));
}

function Sample({ problem }: { problem: BuiltInProblem }) {
  const { judge, statement } = problem;
  const { input, output, note } = statement.sample;
  return (
    <>
      {judge.kind === "batch" ? (
        <div class="exhibits">
          <Printout label={t.sampleInput} text={input} copyable />
          <Printout label={t.sampleOutput} text={output} />
        </div>
      ) : (
        <Printout label={t.dialogue} text={transcriptOf(judge, statement.sample)} />
      )}
      <CasePicture
        problem={problem}
        input={input}
        output={judge.kind === "batch" ? undefined : output}
      />
      <Paragraphs texts={[note]} />
    </>
  );
}

function Scoring({ problem }: { problem: BuiltInProblem }) {
  return (
    <details class="scoring">
      <summary>{t.suite(fullScoreOf(problem))}</summary>
      <p>{t.groupRule}</p>
      <Table label={t.groups} columns={[t.group, t.tests, t.points]}>
        {problem.groups.map(({ name, points }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              {problem.cases
                .filter(({ group }) => group === name)
                .map((one) => (
                  <p key={one.name}>
                    {one.name !== name && <samp>{one.name}:</samp>} <Prose text={say(one.about)} />
                  </p>
                ))}
            </td>
            <td>{points}</td>
          </tr>
        ))}
      </Table>
    </details>
  );
}

export function Statement({ problem }: { problem: BuiltInProblem }) {
  const { statement } = problem;
  return (
    <article class="sheet statement">
      {(["task", "input", "output"] as const).map((part) => [
        <h2>{t[part]}</h2>,
        <Paragraphs texts={statement[part]} />,
      ])}
      <h2>{t.constraints}</h2>
      <ul>
        {statement.constraints.map((text) => (
          <li key={text.en}>
            <Prose text={say(text)} />
          </li>
        ))}
      </ul>
      {statement.speed.length > 0 && <h2>{t.speed}</h2>}
      <Paragraphs texts={statement.speed} />
      <h2>{t.sample}</h2>
      <Sample problem={problem} />
      <Scoring problem={problem} />
    </article>
  );
}
