// The personal links that have just been made: to print as slips, or to save.
import { useState } from "preact/hooks";
import { csvText, label } from "../../../server/grades/csv.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { saveDownload } from "../../ui/files.ts";
import { Notice } from "../../ui/notice.tsx";
import { Scroller, Sheet } from "../../ui/page.tsx";
import { t as common } from "../../ui/words.ts";
import type { Admitted } from "../gate.tsx";
import { secretLink } from "../passes.ts";
import { LoopbackWarning, QrCode } from "../qr.tsx";
import { forgetTokens, useKeptTokens } from "./kept-links.ts";
import type { Listed } from "./players.tsx";
import { KEPT_HOURS, newLinks } from "./shelves.ts";
import { t } from "./words.ts";

export function Links({ contest, players }: Admitted & { players: readonly Listed[] }) {
  const tokens = useKeptTokens(contest.id);
  // The screen may be on the projector.
  const [isShown, setShown] = useState(false);
  const slips = players
    .filter(({ id }) => tokens[id])
    .map((one) => ({
      ...one,
      link: secretLink("player", { contest: contest.id, token: tokens[one.id] }),
    }));
  if (slips.length === 0) return null;
  function save() {
    const rows = slips.map(({ studentId, name, link }) => [
      label(studentId ?? ""),
      label(name),
      link,
    ]);
    const text = csvText(undefined, [["studentId", "name", "link"], ...rows]);
    saveDownload({ title: contest.title, kind: "links", ending: "csv" }, text, "text/csv");
  }
  const tools = (
    <>
      <button type="button" class="primary" onClick={() => print()}>
        {t.print}
      </button>
      <button type="button" onClick={save}>
        {t.saveLinks}
      </button>
      <button type="button" onClick={() => setShown(!isShown)}>
        {isShown ? common.conceal : common.reveal}
      </button>
      <ConfirmButton
        text={t.forget}
        question={t.forgetQuestion}
        onConfirm={() => forgetTokens(contest.id)}
      />
    </>
  );
  return (
    <Sheet title={t.links(slips.length)} tools={tools}>
      <Notice kind="warning">{newLinks.isSaved ? t.keptFor(KEPT_HOURS) : t.notKept}</Notice>
      <LoopbackWarning />
      <Scroller label={t.links(slips.length)} class={isShown ? "slips" : "slips blurred"}>
        {slips.map(({ id, name, studentId, link }) => (
          <div key={id} class="slip">
            <div>
              <small>{contest.title}</small>
              <b>
                <bdi>{studentId}</bdi> <bdi>{name}</bdi>
              </b>
              <code>{link}</code>
              <small>{t.onSlip}</small>
            </div>
            <QrCode link={link} label={t.ownQr(name)} />
          </div>
        ))}
      </Scroller>
    </Sheet>
  );
}
