import { secretRandom } from "../../../core/random.ts";
import type { ContestChange } from "../../../server/contests/schemas.ts";
import { drawJoinCode } from "../../../server/contests/settings.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { CopyLine } from "../../ui/copy.tsx";
import { Loading } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { Commands } from "../commands.tsx";
import type { Admitted } from "../gate.tsx";
import { secretLink } from "../passes.ts";
import { LoopbackWarning, QrCode } from "../qr.tsx";
import { Refused } from "../refused.tsx";
import { t } from "./words.ts";

export function Invite({ pass, contest, onContest }: Admitted) {
  const { joining, joinUrl } = contest;
  const action = useAction();
  const change = (settings: ContestChange) =>
    action.run(async () => onContest(await api().changeContest(pass, settings)));
  const renew = () => change({ joinCode: drawJoinCode(secretRandom()) });
  return (
    <div class="columns">
      <Sheet title={t.inviteTitle} class="invite">
        <LoopbackWarning />
        {joinUrl ? (
          <>
            <QrCode link={joinUrl} />
            <CopyLine label={t.joinLink} text={joinUrl} />
          </>
        ) : joining ? (
          <Loading />
        ) : (
          <p class="empty">{t.notJoinable}</p>
        )}
        <div class="row">
          <button type="button" onClick={() => change({ joining: !joining })}>
            {joining ? t.stopJoining : t.allowJoining}
          </button>
          {joining && (
            <ConfirmButton text={t.newCode} question={t.newCodeQuestion} onConfirm={renew} />
          )}
        </div>
        <Refused error={action.error} />
      </Sheet>
      <div class="stack">
        <Sheet title={t.ownerTitle}>
          <p class="aside">{t.ownerNote}</p>
          <CopyLine label={t.ownerLink} text={secretLink("owner", pass)} secret={pass.token} />
        </Sheet>
        {joinUrl && <Commands contest={contest} joinUrl={joinUrl} />}
      </div>
    </div>
  );
}
