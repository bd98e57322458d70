import { Table } from "../../kit/page.tsx";
import type { Standing } from "../use-scoreboard.tsx";
import { t } from "../words.ts";

/** More rows than this would run off a projector's screen, so they go in two columns. */
const ONE_COLUMN = 10;

function Row({ standing, fullScore }: { standing: Standing; fullScore: number }) {
  const { rank, name, score, used, submissions } = standing;
  return (
    <tr class={score > 0 && rank <= 3 ? "leader" : undefined}>
      <td>
        <span class="rank">{rank}</span>
      </td>
      <th scope="row" style={{ "--share": `${(100 * score) / (fullScore || 1)}%` }}>
        <bdi>{name}</bdi>
      </th>
      {/* A new score is a new element, so that it flashes. */}
      <td key={score} class="score">
        {score}
      </td>
      <td>{used}</td>
      <td>{submissions}</td>
    </tr>
  );
}

export function Standings({ standings, fullScore }: { standings: Standing[]; fullScore: number }) {
  if (standings.length === 0) return <p class="empty">{t.nobody}</p>;
  const half = Math.ceil(standings.length / 2);
  const parts =
    standings.length > ONE_COLUMN ? [standings.slice(0, half), standings.slice(half)] : [standings];
  return (
    <div class="standings" style={{ "--rows": parts[0].length }}>
      {parts.map((part) => (
        <Table label={t.scoreboard} columns={[t.rank, t.name, t.score, t.questions, t.tries]}>
          {part.map((standing) => (
            <Row key={standing.id} standing={standing} fullScore={fullScore} />
          ))}
        </Table>
      ))}
    </div>
  );
}
