// A built-in problem's page: for practice, or at a contest's address.
import { useMemo } from "preact/hooks";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { findProblem } from "../../problems/catalogue.ts";
import { goalOf } from "../../problems/course/goal.ts";
import { mayBeUploaded } from "../../server/packages/ids.ts";
import { Hints } from "../course/hints.tsx";
import { LessonLink } from "../course/lesson-link.tsx";
import { ModelSolution } from "../course/model.tsx";
import { useProgress } from "../course/progress.ts";
import { Solved } from "../course/solved.tsx";
import { t as courseWords } from "../course/words.ts";
import { type Address, addressOf } from "../ui/address.ts";
import { api } from "../ui/api.ts";
import { language } from "../ui/language.ts";
import { Loading } from "../ui/notice.tsx";
import { Heading } from "../ui/page.tsx";
import { ProblemPage } from "./problem-page.tsx";
import { shelfOf } from "./sources.ts";
import { Statement } from "./statement.tsx";
import { YourPage } from "./submit/submit.tsx";
import { useAuthor } from "./use-author.ts";
import { useContest } from "./use-contest.ts";
import { t } from "./words.ts";

function AllProblems() {
  return (
    <a class="button" href={addressOf("problems")}>
      {t.allProblems}
    </a>
  );
}

interface ReadingProps {
  problem: BuiltInProblem;
  author: string | null;
  contest?: string;
  hasHints: boolean;
}

/** The statement, between its lesson and its hints. */
function Reading({ problem, author, contest, hasHints }: ReadingProps) {
  const statement = useMemo(() => <Statement problem={problem} />, [problem, language.value]);
  return (
    <div class="stack">
      {hasHints && <LessonLink problem={problem.id} contest={contest} />}
      {statement}
      {hasHints && <Hints hints={problem.statement.hints} shelf={shelfOf(problem.id, author)} />}
    </div>
  );
}

function ForPractice({ problem }: { problem: BuiltInProblem }) {
  const isSolved = useProgress().isSolved(problem.id);
  const lock = isSolved ? undefined : courseWords.modelLocked(goalOf(problem));
  return (
    <ProblemPage
      problem={problem}
      author={null}
      back={<AllProblems />}
      statement={<Reading problem={problem} author={null} hasHints />}
      outcome={<Solved problem={problem.id} />}
      model={(inEditor) => <ModelSolution problem={problem} language={inEditor} lock={lock} />}
    />
  );
}

function ForPlayer(props: { usual: BuiltInProblem; contest: string; author: string | null }) {
  const { usual, contest, author } = props;
  const { problem, part, hasHints, score, onNews } = useContest(usual, contest);
  if (!problem) return <Loading />;
  const goal = goalOf(part);
  const lock = score > 0 && score >= goal ? undefined : courseWords.modelLockedInContest(goal);
  return (
    <ProblemPage
      {...{ problem, part, contest, author, onNews }}
      back={<YourPage contest={contest} />}
      statement={<Reading problem={part} {...{ author, contest, hasHints }} />}
      model={(inEditor) =>
        hasHints && <ModelSolution problem={problem} language={inEditor} lock={lock} />
      }
    />
  );
}

/** A contest may have uploaded a problem under an id that a later release has taken. */
export async function isBuiltIn(id: string, contest: string): Promise<boolean> {
  if (!mayBeUploaded(id)) return true;
  if (!findProblem(id)) return false;
  const { problems } = await api().contest(contest);
  return !problems.some((one) => one.id === id && one.package);
}

export function View({ parts: [id, contest] }: Address) {
  const problem = findProblem(id);
  const author = useAuthor(contest);
  if (!problem) {
    return (
      <Heading title={t.noProblem} lead={t.noProblemLead}>
        <AllProblems />
      </Heading>
    );
  }
  if (!contest) return <ForPractice problem={problem} />;
  if (author === undefined) return <Loading />;
  return <ForPlayer key={author} usual={problem} contest={contest} author={author} />;
}
