// The problems that a contest may have: its owner's own, and then the course's, step by step.
import { PROBLEMS } from "../../../problems/catalogue.ts";
import { numberOf, STEPS } from "../../../problems/course/steps.ts";
import { say } from "../../ui/language.ts";
import { type ContestDraft, manifestIn, type ProblemFields, problemIn } from "./draft.ts";
import { ProblemRow } from "./problem-row.tsx";
import { t } from "./words.ts";

interface ProblemRowsProps {
  base: ContestDraft;
  draft: ContestDraft;
  /** The problems that have a submission. */
  started: readonly string[];
  onEdit(id: string, edit: Partial<ProblemFields>): void;
}

export function ProblemRows({ base, draft, started, onEdit }: ProblemRowsProps) {
  const uploaded = Object.keys(base.problems).filter((id) => base.problems[id].uploaded);
  const groups = [
    { name: t.uploaded, ids: uploaded },
    ...STEPS.map((step) => ({
      name: `${numberOf(step)}. ${say(step.title)}`,
      ids: PROBLEMS.map(({ id }) => id).filter(
        (id) => step.problems.includes(id) && !uploaded.includes(id),
      ),
    })),
  ];
  return groups.map(
    ({ name, ids }) =>
      ids.length > 0 && (
        <div key={ids[0]} class="problem-group">
          <p>{name}</p>
          <ul>
            {ids.map((id) => (
              <ProblemRow
                key={id}
                problem={manifestIn(base, id)}
                fields={problemIn(draft, id)}
                inherited={draft.contest}
                isStarted={started.includes(id)}
                onEdit={(edit) => onEdit(id, edit)}
              />
            ))}
          </ul>
        </div>
      ),
  );
}
