import { Table } from "../../kit/page.tsx";
import type { Standing } from "../use-scoreboard.tsx";
import { t } from "../words.ts";

/** Longer columns would run off a projector's screen, and more of them off its side. */
const ROWS_PER_COLUMN = 12;
const MAX_COLUMNS = 3;

function Row({ standing, fullScore }: { standing: Standing; fullScore: number }) {
  const { rank, name, score, used, submissions } = standing;
  return (
    <tr class={score > 0 && rank <= 3 ? "leader" : undefined}>
      <td>
        <span class="rank">{rank}</span>
      </td>
      <th scope="row" title={name} style={{ "--share": `${(100 * score) / (fullScore || 1)}%` }}>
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
  const columns = Math.min(Math.ceil(standings.length / ROWS_PER_COLUMN), MAX_COLUMNS);
  const rows = Math.ceil(standings.length / columns);
  const parts = Array.from({ length: columns }, (_, at) =>
    standings.slice(at * rows, (at + 1) * rows),
  );
  return (
    <div class="standings" style={{ "--rows": rows, "--parts": columns }}>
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
