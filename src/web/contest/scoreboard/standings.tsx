import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Contest, ContestProblem } from "../../../server/contests/schemas.ts";
import type { Standing } from "../../../server/grades/schemas.ts";
import { Scroller } from "../../ui/page.tsx";
import { hasQuestions, Letter, pointsOf, titleOf } from "../problems.tsx";
import { t } from "../words.ts";
import { layoutFor, type Room } from "./fit.ts";

/** Widths in ems, by which the type's size is chosen. A column grows if it needs more. */
const EMS = { rank: 2, total: 2.9, problem: 1.9, detail: 3, shortestName: 7, longestName: 14 };
/** The sheet's edge, and the paper below it. */
const MARGIN_PX = 44;
/** The last short words, or else the last few letters. */
const KEPT_END = / .{1,7}$|(?:\P{M}\p{M}*){4}$/u;

/** Roughly: a letter is half as wide as a kanji. */
const emsOf = (name: string) => [...name].reduce((sum, one) => sum + (one > "\u2e7f" ? 1 : 0.6), 1);

/** On one line. Long names often differ only at their ends, so it is the middle that gives way. */
function Shortened({ name }: { name: string }) {
  // An emoji may be several characters, which must stay together.
  const keptFrom = /\p{Extended_Pictographic}/u.test(name) ? -1 : name.search(KEPT_END);
  const cut = keptFrom > 0 ? keptFrom : name.length;
  return (
    <bdi class="shortened">
      <span>{name.slice(0, cut)}</span>
      <span>{name.slice(cut)}</span>
    </bdi>
  );
}

interface Columns {
  /** Empty where one problem gives the whole score. */
  problems: readonly ContestProblem[];
  details: readonly ("used" | "submissions")[];
  fullScore: number;
  /** Only to keep every row on the screen. A page that scrolls anyway has room to wrap them. */
  shortensNames: boolean;
}

function Row(props: Columns & { standing: Standing }) {
  const { standing, problems, details, fullScore, shortensNames } = props;
  const { rank, name, score } = standing;
  return (
    <tr class={score > 0 && rank !== null && rank <= 3 ? "leader" : undefined}>
      <td>
        <span class="rank">{rank ?? "–"}</span>
      </td>
      <th scope="row" title={name} style={{ "--share": `${(100 * score) / (fullScore || 1)}%` }}>
        {shortensNames && emsOf(name) > EMS.longestName ? (
          <Shortened name={name} />
        ) : (
          <bdi>{name}</bdi>
        )}
      </th>
      {/* A new score is a new element, so that it flashes. */}
      <td key={score} class="score">
        {score}
      </td>
      {problems.map(({ id, points }) => {
        const best = standing.problems[id];
        return (
          <td key={id} class={best?.score && best.score >= points ? "part full" : "part"}>
            {best?.submissions || best?.score ? (best.score ?? "·") : "·"}
          </td>
        );
      })}
      {details.map((detail) => (
        <td key={detail} class="detail">
          {standing[detail]}
        </td>
      ))}
    </tr>
  );
}

/** The element's width, and the height from its top to the foot of the screen. */
function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0 });
  function measure() {
    if (!ref.current) return;
    const { top, width } = ref.current.getBoundingClientRect();
    const scrolled = document.fullscreenElement?.scrollTop ?? scrollY;
    const height = Math.round(innerHeight - top - scrolled - MARGIN_PX);
    setRoom((old) => (old.width === width && old.height === height ? old : { width, height }));
  }
  // Whatever is drawn above or beside it may have moved it.
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return { ref, room };
}

interface StandingsProps {
  contest: Contest;
  /** Those that the standings count. */
  ranked: readonly ContestProblem[];
  standings: readonly Standing[];
}

export function Standings({ contest, ranked, standings }: StandingsProps) {
  const { ref, room } = useRoom();
  const problems = ranked.length > 1 ? ranked : [];
  const details: Columns["details"] = [
    ...(hasQuestions(contest, ranked) ? ["used" as const] : []),
    ...(problems.length === 0 ? ["submissions" as const] : []),
  ];
  const numberEms =
    EMS.rank + EMS.total + problems.length * EMS.problem + details.length * EMS.detail;
  const nameEms = Math.max(EMS.shortestName, ...standings.map(({ name }) => emsOf(name)));
  const { parts, pixels, fits } = layoutFor(
    room,
    standings.length,
    numberEms + Math.min(nameEms, EMS.longestName),
  );
  const rows = Math.ceil(standings.length / parts);
  const tables = Array.from({ length: parts }, (_, at) =>
    standings.slice(at * rows, (at + 1) * rows),
  );
  const columns = { problems, details, fullScore: pointsOf(ranked), shortensNames: fits };
  const style = { "--parts": parts, fontSize: `${pixels}px` };
  return (
    <div class="standings" ref={ref} style={style}>
      {tables.map(
        (part) =>
          part.length > 0 && (
            <Scroller label={t.scoreboard}>
              <table>
                <thead>
                  <tr>
                    <th class="rank-head">
                      <small>{t.rank}</small>
                    </th>
                    <th>
                      <small>{t.name}</small>
                    </th>
                    <th class="score-head">
                      <small>{problems.length > 0 ? t.total : t.score}</small>
                    </th>
                    {problems.map(({ id }) => (
                      <th key={id} class="part" title={titleOf(contest, id)}>
                        <Letter contest={contest} problem={id} />
                      </th>
                    ))}
                    {details.map((detail) => (
                      <th key={detail} class="detail">
                        <small>{detail === "used" ? t.questions : t.tries}</small>
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {part.map((standing) => (
                    <Row key={standing.id} standing={standing} {...columns} />
                  ))}
                </tbody>
              </table>
            </Scroller>
          ),
      )}
    </div>
  );
}
