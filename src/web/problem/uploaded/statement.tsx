import { useMemo } from "preact/hooks";
import { STATEMENT_HEADINGS } from "../../../judge/problem.ts";
import { fullScoreOf, roundedPoints } from "../../../judge/score.ts";
import { comparisonsIn, statementLanguage } from "../../../problems/package/describe.ts";
import { baseName, isPdf, textOf } from "../../../problems/package/files.ts";
import { saveFile } from "../../ui/files.ts";
import { language, say, words } from "../../ui/language.ts";
import { Table } from "../../ui/page.tsx";
import { Printout } from "../exhibits.tsx";
import type { UploadedProblem } from "../page-problem.ts";
import { Markdown } from "./markdown.tsx";

const t = words({
  ...STATEMENT_HEADINGS,
  none: { en: "This problem has no written statement.", ja: "この問題には問題文がありません。" },
  savePdf: (name: string) => ({ en: `Save the statement, ${name}`, ja: `問題文 ${name} を保存` }),
  suite: (points: number) => ({
    en: `The tests: ${points} points`,
    ja: `テスト（${points}点満点）`,
  }),
  groupRule: {
    en: "A group earns points only when all its cases pass.",
    ja: "グループのケースすべてに正解すると、そのグループの得点になります。",
  },
  group: { en: "Group", ja: "グループ" },
  tests: { en: "Tests", ja: "テスト数" },
  points: { en: "Points", ja: "配点" },
});

export function Groups({ problem }: { problem: UploadedProblem }) {
  return (
    <Table label={t.scoring} columns={[t.group, t.tests, t.points]}>
      {problem.groups.map(({ name, points }) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td>{problem.cases.filter(({ group }) => group === name).length}</td>
          <td>{roundedPoints(points)}</td>
        </tr>
      ))}
    </Table>
  );
}

/** `shown` is the language of the text, where that is not to follow the page's. */
export function UploadedStatement({
  problem,
  shown,
}: {
  problem: UploadedProblem;
  shown?: string;
}) {
  const { statement, tests } = problem.contents;
  const text = statement.texts[shown ?? statementLanguage(statement, language.value)] ?? "";
  const pdfs = statement.files.filter(isPdf);
  const samples = useMemo(
    () =>
      tests.flatMap((test) =>
        test.isSample ? { ...test, texts: [test.input, test.answer].map(textOf) } : [],
      ),
    [tests],
  );
  return (
    <article class="sheet statement">
      <Markdown text={text} files={statement.files} />
      {text.trim() === "" && pdfs.length === 0 && <p class="aside">{t.none}</p>}
      {pdfs.map(({ path, bytes }) => (
        <div key={path} class="row">
          <button
            type="button"
            onClick={() => saveFile(baseName(path), bytes().slice(), "application/pdf")}
          >
            {t.savePdf(baseName(path))}
          </button>
        </div>
      ))}
      {samples.length > 0 && <h2>{t.sample}</h2>}
      {samples.map(({ name, texts: [input, answer] }) => (
        <div key={name} class="exhibits">
          <Printout label={t.sampleInput} text={input} copyable />
          <Printout label={t.sampleOutput} text={answer} />
        </div>
      ))}
      <details class="scoring">
        <summary>{t.suite(fullScoreOf(problem))}</summary>
        <p>{t.groupRule}</p>
        <Groups problem={problem} />
        {comparisonsIn(problem.contents).map((one) => (
          <p key={one.en}>{say(one)}</p>
        ))}
      </details>
    </article>
  );
}
