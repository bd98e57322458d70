import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { caseNamed } from "../../judge/manifest.ts";
import { linesOf } from "../../judge/output.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { type Reason, VERDICT_OF } from "../../judge/verdicts.ts";
import { pack } from "../explore/share.ts";
import { Stamp } from "../jigsaw/verdict.tsx";
import { addressOf, withQuery } from "../ui/address.ts";
import { words } from "../ui/language.ts";
import { Notice } from "../ui/notice.tsx";
import { CasePicture, Printout } from "./exhibits.tsx";
import type { Marks, UploadedProblem } from "./page-problem.ts";

const t = words({
  likely: { en: "Likely mistake", ja: "考えられる原因" },
  input: { en: "Input", ja: "入力" },
  output: { en: "The program's output", ja: "プログラムの出力" },
  expected: { en: "Right answer", ja: "正しい答え" },
  oneAnswer: { en: "One right answer", ja: "正しい答えの一例" },
  stderr: { en: "Debug and error output", ja: "デバッグ出力・エラー出力" },
  dialogue: {
    en: "The dialogue (< judge, > program)",
    ja: "やり取り（< ジャッジ、> プログラム）",
  },
  explore: { en: "Open in the teaching view", ja: "解説ページで開く" },
});

/** The teaching view that explains each problem, and the options that make it answer the same question. */
const TEACHING: Record<string, [view: string, options: Record<string, string>]> = {
  castle: ["castle", {}],
  "castle-ioi": ["castle", { dialect: "ioi" }],
  "castle-usaco": ["castle", { dialect: "usaco" }],
  "castle-boj": ["castle", { dialect: "boj" }],
  "castle-large": ["castle", { dialect: "usaco" }],
  "maze-areas": ["maze", { ask: "areas" }],
  maze: ["maze", { ask: "distance" }],
  "maze-large": ["maze", { ask: "distance" }],
  "maze-route": ["maze", { ask: "route" }],
  diagonals: ["diagonals", { header: "true" }],
};

/** Undefined where the problem has no teaching view, or the input is too long for an address. */
function teachingAddress(problem: string, input: string): string | undefined {
  const packed = Object.hasOwn(TEACHING, problem) && pack(input);
  if (!packed) return undefined;
  const [view, options] = TEACHING[problem];
  return withQuery(addressOf(view), { ...options, input: packed });
}

/** Texts are in the reader's language. Whatever is missing is left out of the view. */
export interface ShownCase {
  /** An uploaded one is left out, and needs `expected`. */
  problem?: BuiltInProblem;
  reason: Reason;
  message: string;
  /** The whole case, as `problem.generate` gives it. */
  input?: string | null;
  /** What the program wrote. */
  actual?: string | null;
  /** Worked out from the input when it is not given. */
  expected?: string | null;
  hasOtherAnswers?: boolean;
  /** Found by comparing lines, when they are not given. */
  marks?: Marks;
  stderr?: string | null;
  /** The advice of the likely mistake. */
  hint?: string | null;
}

/** An output of one line needs no mark, and one that the server has cut does not differ by ending. */
function linesToMark(actual: string, expected: string): Marks {
  const [ours, theirs] = [expected, actual].map(linesOf);
  const longer = ours.length > theirs.length ? ours : theirs;
  const at = longer.findIndex((_, line) => ours[line] !== theirs[line]);
  if (actual.endsWith("…") && at === theirs.length - 1) return {};
  return at >= 0 && longer.length > 1 ? { output: at, answer: at } : {};
}

/** What an uploaded problem's own files say of one of its cases. */
export function answerTo(
  problem: UploadedProblem,
  caseName: string,
  output?: string,
): Partial<ShownCase> {
  if (!caseNamed(problem, caseName)) return {};
  return {
    expected: problem.judge.answer("", caseName),
    hasOtherAnswers: problem.judge.hasOtherAnswers,
    marks: output === undefined ? {} : problem.marksIn(output, caseName),
  };
}

function Texts({
  problem,
  input,
  report,
}: {
  problem?: BuiltInProblem;
  input: string;
  report: ShownCase;
}) {
  const judge = problem?.judge;
  const output = report.actual ?? "";
  const known = useMemo(
    () =>
      judge?.kind === "interactive"
        ? transcriptOf(judge, { input, output })
        : (report.expected ?? judge?.answer(input) ?? ""),
    [judge, input, output, report.expected],
  );
  if (judge?.kind === "interactive") return <Printout label={t.dialogue} text={known} atEnd />;
  const marks =
    report.reason === "wrong-output" ? (report.marks ?? linesToMark(output, known)) : {};
  return (
    <>
      <Printout label={t.input} text={input} copyable />
      <div class="exhibits">
        {typeof report.actual === "string" && (
          <Printout label={t.output} text={output} marked={marks.output} />
        )}
        <Printout
          label={report.hasOtherAnswers ? t.oneAnswer : t.expected}
          text={known}
          marked={marks.answer}
        />
      </div>
    </>
  );
}

/** Some advice opens with the judge's message, which stands just above it here. */
export function withoutRepeat(advice: string, message: string): string {
  return advice.startsWith(message) ? advice.slice(message.length).trim() : advice;
}

export function LikelyMistake({ hint }: { hint: string }) {
  return (
    <Notice kind="warning">
      <p class="likely">
        <b>{t.likely}</b>
        <br />
        {hint}
      </p>
    </Notice>
  );
}

/** Why one case ended as it did. Children are further things to do with it, such as a replay's link. */
export function FailedCase({ children, ...report }: ShownCase & { children?: ComponentChildren }) {
  const { problem, reason, message, input, actual, stderr } = report;
  const hint = withoutRepeat(report.hint ?? "", message);
  const teaching = useMemo(() => problem && input && teachingAddress(problem.id, input), [input]);
  const errors = stderr && <Printout label={t.stderr} text={stderr} atEnd />;
  const actions = (teaching || children) && (
    <>
      {teaching && (
        <a class="button" href={teaching}>
          {t.explore}
        </a>
      )}
      {children}
    </>
  );
  return (
    <div class="stack failed-case">
      <Stamp result={{ verdict: VERDICT_OF[reason], reason, message }}>{actions}</Stamp>
      {hint && <LikelyMistake hint={hint} />}
      {typeof input === "string" && (problem ? input : typeof report.expected === "string") ? (
        <div class="sheet">
          <div class={problem && "columns"}>
            <div class="stack">
              <Texts problem={problem} input={input} report={report} />
              {errors}
            </div>
            {problem && (
              <CasePicture problem={problem} input={input} output={actual ?? undefined} />
            )}
          </div>
        </div>
      ) : (
        errors && <div class="sheet">{errors}</div>
      )}
    </div>
  );
}
