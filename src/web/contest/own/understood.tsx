// What was understood of the owner's files, and what students get of each test.
import { fullScoreOf } from "../../../judge/score.ts";
import { comparisonsIn } from "../../../problems/package/describe.ts";
import type { UploadedProblem } from "../../problem/page-problem.ts";
import { Groups } from "../../problem/uploaded/statement.tsx";
import { say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Prose, Table } from "../../ui/page.tsx";
import { ROLES, type Role, roleOf, rolesFor } from "./edits.ts";
import { t } from "./words.ts";

const sizeText = (bytes: number) =>
  bytes < 1000 ? `${bytes}\u00a0B` : `${Math.round(bytes / 1000)}\u00a0kB`;

function Paths({ summary, paths, isOpen }: { summary: string; paths: string[]; isOpen?: boolean }) {
  if (paths.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>{summary}</summary>
      <p class="paths aside">{paths.join("\n")}</p>
    </details>
  );
}

export function Understood(props: {
  problem: UploadedProblem;
  onRoles(roles: Record<string, Role>): void;
}) {
  const { problem, onRoles } = props;
  const { tests, leftOut, examples } = problem.contents;
  const withRole = (role: Role) => tests.filter((test) => roleOf(test) === role);
  const heldBack = withRole("heldBack");
  const showAll = () => onRoles(Object.fromEntries(heldBack.map(({ name }) => [name, "shown"])));
  return (
    <>
      <p>
        <b>
          {t.summary(
            tests.length,
            withRole("sample").length,
            heldBack.length,
            fullScoreOf(problem),
          )}
        </b>
      </p>
      <Groups problem={problem} />
      <p class="aside">
        <Prose text={t.groupRule} />
      </p>
      {comparisonsIn(problem.contents).map((one) => (
        <p key={one.en}>{say(one)}</p>
      ))}
      <Paths summary={t.leftOut(leftOut.length)} paths={leftOut} isOpen={leftOut.length <= 10} />
      <Paths
        summary={t.examples(examples.length)}
        paths={examples.map(({ source }) => source.path)}
      />
      <Notice>{t.studentsGet}</Notice>
      <details class="test-roles">
        <summary>{t.chooseRoles}</summary>
        <Table label={t.tests} columns={[t.test, t.group, t.size, t.role]}>
          {tests.map((test) => (
            <tr key={test.name}>
              <th scope="row">{test.name}</th>
              <td>{test.group}</td>
              <td>{sizeText(test.input.size)}</td>
              <td>
                <select
                  aria-label={test.name}
                  value={roleOf(test)}
                  onChange={({ currentTarget }) =>
                    onRoles(rolesFor(test, ROLES[currentTarget.selectedIndex], tests))
                  }
                >
                  {ROLES.map((role) => (
                    <option key={role} value={role}>
                      {t[role]}
                    </option>
                  ))}
                </select>
              </td>
            </tr>
          ))}
        </Table>
        <button type="button" disabled={heldBack.length === 0} onClick={showAll}>
          {t.holdNone}
        </button>
      </details>
    </>
  );
}
