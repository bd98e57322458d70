import type { FinalEntry } from "../../../server/final-tests/schemas.ts";
import type { Admitted } from "../gate.tsx";
import { t } from "./words.ts";

/** The first cell of an entry's row: its player, who leads to the submission. */
export function EntryHeading({
  addressFor,
  entry,
}: Pick<Admitted, "addressFor"> & { entry: FinalEntry }) {
  const { player, problem, submission } = entry;
  return (
    <th scope="row">
      <a href={addressFor({ tab: "players", player: player.id, problem, submission })}>
        <bdi>{player.name}</bdi>
      </a>{" "}
      <small class="aside">{t.submission(submission)}</small>
    </th>
  );
}
