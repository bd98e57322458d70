// Every player's name and student number, which the owner can change.
import { useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import type { Players } from "../../../server/contests/player-schemas.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { api } from "../../ui/api.ts";
import { Field, Form } from "../../ui/controls.tsx";
import { Trouble } from "../../ui/notice.tsx";
import { Sheet, Table } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { t as common } from "../../ui/words.ts";
import type { Admitted } from "../gate.tsx";
import { t as shared } from "../words.ts";
import { t } from "./words.ts";

export type Listed = Players["players"][number];

function PlayerForm(props: { pass: Pass; player: Listed; onClose(): void }) {
  const { pass, player, onClose } = props;
  const [first] = useState({ name: player.name, studentId: player.studentId ?? "" });
  const action = useAction();
  async function save(fields: FormData) {
    const name = String(fields.get("name"));
    const studentId = String(fields.get("studentId")).normalize("NFKC").trim();
    // Only what was edited is sent, so that another tab's change to the rest stays.
    await api().changePlayer(pass, player.id, {
      name: name === first.name ? undefined : name,
      studentId: studentId === first.studentId ? undefined : studentId || null,
    });
    onClose();
  }
  return (
    <Form onSubmit={(fields) => action.run(() => save(fields))}>
      <div class="fields">
        <Field label={t.number}>
          <input
            name="studentId"
            defaultValue={first.studentId}
            maxLength={CONTEST_LIMITS.studentIdLength}
            autocomplete="off"
          />
        </Field>
        <Field label={shared.name}>
          <input
            name="name"
            defaultValue={first.name}
            maxLength={CONTEST_LIMITS.nameLength}
            autocomplete="off"
            required
          />
        </Field>
      </div>
      <Trouble error={action.error} />
      <div class="row">
        <button type="submit" class="primary" aria-busy={action.busy}>
          {t.save}
        </button>
        <button type="button" onClick={onClose}>
          {common.cancel}
        </button>
      </div>
    </Form>
  );
}

function PlayerRow({
  pass,
  addressFor,
  player,
  onChange,
}: Admitted & { player: Listed; onChange(): void }) {
  const [isEditing, setEditing] = useState(false);
  function toggle() {
    setEditing(!isEditing);
    if (isEditing) onChange();
  }
  return (
    <>
      <tr>
        <td>{player.studentId}</td>
        <th scope="row">
          <a href={addressFor({ tab: "players", player: player.id })}>
            <bdi>{player.name}</bdi>
          </a>
        </th>
        <td>
          <button
            type="button"
            aria-label={t.editWhom(player.name)}
            aria-expanded={isEditing}
            onClick={toggle}
          >
            {t.edit}
          </button>
        </td>
      </tr>
      {isEditing && (
        <tr>
          <td colSpan={3}>
            <PlayerForm pass={pass} player={player} onClose={toggle} />
          </td>
        </tr>
      )}
    </>
  );
}

export function PlayerList(props: Admitted & { players: readonly Listed[]; onChange(): void }) {
  const { players } = props;
  return (
    <Sheet title={t.everyone(players.length)} class="roster-players">
      <p class="aside">{t.numberNote}</p>
      {players.length === 0 ? (
        <p class="empty">{shared.nobody}</p>
      ) : (
        <Table label={t.everyone(players.length)} columns={[t.number, shared.name, t.edit]}>
          {players.map((player) => (
            <PlayerRow key={player.id} {...props} player={player} />
          ))}
        </Table>
      )}
    </Sheet>
  );
}
