import { useLayoutEffect, useState } from "preact/hooks";
import { sessionPath } from "../../../client/api.ts";
import { clip, printable } from "../../../core/quote.ts";
import { clientLine } from "../../../core/shell.ts";
import { API_ROOT, replayLink } from "../../../server/http/links.ts";
import { type Address, addressOf, linkTo, rewriteAddress } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { CommandLines } from "../../ui/command-lines.tsx";
import { CopyButton, CopyLine } from "../../ui/copy.tsx";
import { language } from "../../ui/language.ts";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Heading } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { labelsIn, type ReplayLabels, replayAddress } from "./address.ts";
import { Replay } from "./replay.tsx";
import { t } from "./words.ts";

const MAX_LABEL_LENGTH = 80;

function leadOf(labels: ReplayLabels): string {
  const named = (["player", "case"] as const).flatMap((name) =>
    labels[name] ? t[name](printable(clip(labels[name], MAX_LABEL_LENGTH))) : [],
  );
  return named.join(" · ");
}

function StillOpen(props: { id: string; inContest: boolean; onCheck: () => void }) {
  const { id, inContest, onCheck } = props;
  return (
    <>
      <Notice>{t.stillOpen}</Notice>
      <div class="row">
        <button type="button" onClick={onCheck}>
          {t.checkAgain}
        </button>
        {!inContest && <a href={addressOf("jigsaw", id)}>{t.playOn}</a>}
      </div>
    </>
  );
}

export function View({ parts: [id], query }: Address) {
  const load = useLoad(() => api().session(id), [language.value]);
  const rerun = ["judge", "--replay", replayLink(location.origin, id), "--", "PROGRAM"];
  const size = load.value ? ` ${load.value.rows}×${load.value.cols}` : "";
  const labels = labelsIn(query);
  const at = query.get("at") ?? "";
  const [step, setStep] = useState(/^\d+$/.test(at) ? Number(at) : undefined);
  const hash = replayAddress(id, labels, step);
  useLayoutEffect(() => rewriteAddress(hash), [hash]);
  return (
    <>
      <Heading title={t.title + size} lead={leadOf(labels)}>
        {load.value?.result && (
          <>
            <a class="button" href={`${API_ROOT}${sessionPath(id)}?format=text`}>
              {t.transcript}
            </a>
            <CopyButton text={linkTo(hash)} label={t.share} />
          </>
        )}
      </Heading>
      <Loaded load={load}>
        {({ result, ...session }) =>
          result ? (
            <Replay
              session={{ ...session, result }}
              loadReview={() => api().review(id)}
              firstStep={step}
              onStep={setStep}
            >
              <div class="sheet">
                <CommandLines>
                  {(shell) => <CopyLine label={t.rerun} text={clientLine(shell, rerun)} />}
                </CommandLines>
              </div>
            </Replay>
          ) : (
            <StillOpen id={id} inContest={session.inContest} onCheck={load.reload} />
          )
        }
      </Loaded>
    </>
  );
}
