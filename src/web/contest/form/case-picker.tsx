import type { Case, Manifest } from "../../../judge/manifest.ts";
import { Choice } from "../../ui/controls.tsx";
import { say } from "../../ui/language.ts";
import { t } from "./words.ts";

const isTight = ({ name, group }: Case) => name === group;

const JIGSAW_SETS = [
  ["wholeSuite", () => true],
  ["tight", isTight],
  ["small", (one: Case) => isTight(one) && one.weight <= 12],
] as const;

interface CasePickerProps {
  problem: Manifest;
  cases: readonly string[];
  onChange(cases: string[]): void;
}

/** Cases are chosen by the group, since part of a group earns nothing. */
export function CasePicker({ problem, cases, onChange }: CasePickerProps) {
  const namesOf = (test: (one: Case) => boolean) =>
    problem.cases.filter(test).map(({ name }) => name);
  return (
    <>
      {problem.id === "jigsaw" && (
        <Choice
          label={t.cases}
          value={String(cases)}
          options={JIGSAW_SETS.map(([name, test]) => [String(namesOf(test)), t[name]] as const)}
          onChange={(set) => onChange(set.split(","))}
        />
      )}
      <fieldset class="case-picker">
        <legend>{t.groups}</legend>
        {problem.groups.map(({ name, points }) => {
          const members = problem.cases.filter(({ group }) => group === name);
          const isChosen = members.every((one) => cases.includes(one.name));
          const toggle = () =>
            onChange(namesOf((one) => (one.group === name ? !isChosen : cases.includes(one.name))));
          return (
            <label key={name} title={members.length === 1 ? say(members[0].about) : undefined}>
              <input type="checkbox" checked={isChosen} onChange={toggle} />
              <b>{name}</b> {t.worth(members.length, points)}
            </label>
          );
        })}
      </fieldset>
    </>
  );
}
