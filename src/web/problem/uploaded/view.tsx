// The page of a problem that a contest's owner has uploaded. Only its players can read it.
import { useMemo } from "preact/hooks";
import { isRefused } from "../../../client/requester.ts";
import { NoPass } from "../../contest/no-pass.tsx";
import { passFor } from "../../contest/passes.ts";
import type { Address } from "../../ui/address.ts";
import { language } from "../../ui/language.ts";
import { Loading } from "../../ui/notice.tsx";
import { Heading } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { ProblemPage } from "../problem-page.tsx";
import { SubmitTrouble, YourPage } from "../submit/submit.tsx";
import { useAuthor } from "../use-author.ts";
import { t } from "../words.ts";
import { fetchUploaded } from "./problem.ts";
import { UploadedStatement } from "./statement.tsx";

export function View({ parts: [id, contest] }: Address) {
  const author = useAuthor(contest);
  const pass = passFor("player", contest);
  const load = useLoad(async () => pass && fetchUploaded(pass, id), [pass?.token]);
  const { value: problem, error, reload } = load;
  const statement = useMemo(
    () => problem && <UploadedStatement problem={problem} />,
    [problem, language.value],
  );
  const back = <YourPage contest={contest} />;
  if (problem && author) {
    return (
      <ProblemPage
        key={author}
        {...{ problem, contest, author, statement, back }}
        onOutdated={reload}
      />
    );
  }
  return (
    <>
      <Heading title={isRefused(error, "not-found") ? t.noProblem : id}>{back}</Heading>
      {!pass && <NoPass holder="player" contest={contest} />}
      {pass && (error ? <SubmitTrouble error={error} retry={reload} /> : <Loading />)}
    </>
  );
}
