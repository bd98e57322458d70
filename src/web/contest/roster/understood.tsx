// A pasted list as it was understood. The coach can change that, and only then is anyone added.
import { useMemo, useState } from "preact/hooks";
import { comparable, isShowable } from "../../../server/contests/names.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import {
  type Place,
  placesOf,
  placesRefusal,
  type Student,
} from "../../../server/roster/places.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/page.tsx";
import { t as shared } from "../words.ts";
import { type ClassList, ROLES, studentIn } from "./class-list.ts";
import type { Listed } from "./players.tsx";
import { t } from "./words.ts";

function cellFault({ name, studentId }: Student): string | undefined {
  const { nameLength, studentIdLength } = CONTEST_LIMITS;
  const number = studentId ?? "";
  if (name === "") return t.noName;
  if (name.length > nameLength) return t.longName(nameLength);
  if (number.length > studentIdLength) return t.longNumber(studentIdLength);
  if (/^\d[.,]\d+E\+\d+$/i.test(number)) return t.shortened;
  const isDamaged = (text: string) => text !== "" && (!isShowable(text) || text.includes("\ufffd"));
  return [name, number].some(isDamaged) ? t.damaged : undefined;
}

/** Someone who joined by themselves may have typed 山田太郎 for 山田 太郎, or their names the other way round. */
const lettersOf = ({ name }: Student) =>
  [...comparable(name).replace(/[\s,]/g, "")].sort().join("");

function outcomeOf({ studentId }: Student, { player }: Place<Listed>, alike?: Listed): string {
  if (!player) return alike ? t.isNewButLike(alike.name) : t.isNew;
  return studentId && !player.studentId ? t.gainsNumber : t.isHere;
}

interface UnderstoodProps {
  read: ClassList;
  players: readonly Listed[];
  maxPlayers: number;
  isBusy: boolean;
  onAdd(students: Student[]): void;
  onRenew(players: Listed[]): void;
}

export function Understood({ read, players, maxPlayers, isBusy, onAdd, onRenew }: UnderstoodProps) {
  const [roles, setRoles] = useState(read.roles);
  // By what a row says, so that a tick outlasts an edit to another row.
  const rowKeys = useMemo(() => {
    const texts = read.rows.map(({ cells }) => cells.join("\t"));
    return texts.map((text, at) => `${at - texts.indexOf(text)} ${text}`);
  }, [read]);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const ticked = read.rows.map(({ isStudent }, at) => ticks[rowKeys[at]] ?? isStudent);
  const [confirmed, setConfirmed] = useState<ClassList>();
  const isConfirmed = !read.isUnclear || confirmed === read;
  const chosen = [...read.rows.keys()].filter((at) => ticked[at]);
  const students = chosen.map((at) => studentIn(read.rows[at].cells, roles));
  const places = placesOf(students, players);
  const byLetters = new Map(players.map((one) => [lettersOf(one), one]));
  const lines = students.map((student, at) => {
    const place = places[at];
    const fault = cellFault(student) ?? (place.fault && say(place.fault));
    return {
      ...student,
      fault,
      outcome: fault ?? outcomeOf(student, place, byLetters.get(lettersOf(student))),
    };
  });
  const lineAt = new Map(chosen.map((row, at) => [row, lines[at]]));
  const faults = lines.filter(({ fault }) => fault).length;
  const full = faults === 0 && placesRefusal(places, players.length, maxPlayers);
  const present = places.flatMap(({ player }) => player ?? []);
  const added = students.length - present.length;
  const hasNews = lines.some(({ outcome }) => outcome !== t.isHere);
  const isReady = isConfirmed && faults === 0 && !full;
  return (
    <>
      {read.isUnclear && <Notice kind="warning">{t.unclear}</Notice>}
      <Scroller label={t.understood} class="understood-list">
        <table>
          <thead>
            <tr>
              <th scope="col">{t.take}</th>
              <th scope="col">{t.number}</th>
              <th scope="col">{shared.name}</th>
              <th scope="col">{t.outcome}</th>
              {roles.map((role, at) => (
                <th key={at} scope="col" class="pasted">
                  <select
                    aria-label={t.column(at + 1)}
                    value={role}
                    onChange={({ currentTarget }) =>
                      setRoles(roles.with(at, ROLES[currentTarget.selectedIndex]))
                    }
                  >
                    {ROLES.map((one) => (
                      <option key={one} value={one}>
                        {t[one]}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {read.rows.map(({ cells }, row) => {
              const line = lineAt.get(row);
              return (
                <tr key={row} class={line?.fault ? "faulty" : undefined}>
                  <td>
                    <input
                      type="checkbox"
                      aria-label={t.takeRow(cells.join(" "))}
                      checked={ticked[row]}
                      onChange={() => setTicks({ ...ticks, [rowKeys[row]]: !ticked[row] })}
                    />
                  </td>
                  <td>{line?.studentId}</td>
                  <td>
                    <b>
                      <bdi>{line?.name}</bdi>
                    </b>
                  </td>
                  <td class="verdict-of-row">{line?.outcome ?? t.leftOut}</td>
                  {cells.map((cell, at) => (
                    <td key={at} class="pasted">
                      {cell}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {faults > 0 ? (
        <Notice kind="error">{t.faults(faults)}</Notice>
      ) : (
        <p role="status">{t.tally(added, present.length, read.rows.length - students.length)}</p>
      )}
      {full && <Notice kind="error">{say(full.phrase)}</Notice>}
      {read.isUnclear && (
        <label class="row">
          <input
            type="checkbox"
            checked={isConfirmed}
            onChange={() => setConfirmed(isConfirmed ? undefined : read)}
          />
          {t.confirm}
        </label>
      )}
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!isReady || !hasNews}
          aria-busy={isBusy}
          onClick={() => onAdd(students)}
        >
          {added > 0 || !hasNews ? t.add(added) : t.saveNumbers}
        </button>
        {present.length > 0 && (
          <ConfirmButton
            text={t.renew(present.length)}
            question={t.renewQuestion}
            disabled={!isReady}
            onConfirm={() => onRenew(present)}
          />
        )}
      </div>
    </>
  );
}
