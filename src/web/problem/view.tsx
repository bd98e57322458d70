import { useMemo } from "preact/hooks";
import { findProblem } from "../../problems/catalogue.ts";
import { type Address, addressOf } from "../ui/address.ts";
import { language } from "../ui/language.ts";
import { Loading } from "../ui/notice.tsx";
import { Heading } from "../ui/page.tsx";
import { ProblemPage } from "./problem-page.tsx";
import { Statement } from "./statement.tsx";
import { useAuthor } from "./use-author.ts";
import { t } from "./words.ts";

function AllProblems() {
  return (
    <a class="button" href={addressOf("problems")}>
      {t.allProblems}
    </a>
  );
}

export const isBuiltIn = (id: string) => findProblem(id) !== undefined;

export function View({ parts: [id, contest] }: Address) {
  const problem = findProblem(id);
  const author = useAuthor(contest);
  const statement = useMemo(() => problem && <Statement problem={problem} />, [language.value]);
  if (author === undefined) return <Loading />;
  if (problem)
    return (
      <ProblemPage
        key={author}
        {...{ problem, contest, author, statement }}
        back={<AllProblems />}
      />
    );
  return (
    <Heading title={t.noProblem} lead={t.noProblemLead}>
      <AllProblems />
    </Heading>
  );
}
