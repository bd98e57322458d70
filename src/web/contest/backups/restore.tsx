import { useState } from "preact/hooks";
import type { BackupFile } from "../../../client/backup-file.ts";
import { readSecretLink } from "../../../server/http/links.ts";
import { api } from "../../ui/api.ts";
import { FileButton, Form } from "../../ui/controls.tsx";
import { timeText } from "../../ui/language.ts";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { linkIn } from "../open-link.tsx";
import { enter, passFor, secretLink } from "../passes.ts";
import { RemarkedField } from "../remarked-field.tsx";
import { uploadKey } from "../upload-key.tsx";
import { PATIENCE_MS, percentOf, TransferTrouble } from "./transfer.tsx";
import { t } from "./words.ts";

function RestoreForm({ file }: { file: BackupFile }) {
  const { contest, title, takenAt } = file.manifest;
  const kept = passFor("owner", contest);
  const [link, setLink] = useState(kept ? secretLink("owner", kept) : "");
  const [isBad, setBad] = useState(false);
  const [percent, setPercent] = useState(0);
  const action = useAction();

  async function restore() {
    const pass = readSecretLink(linkIn(link));
    setBad(pass?.view !== "manage");
    if (pass?.view !== "manage") return;
    const { restoreBackup } = await import("../../../client/backups.ts");
    await restoreBackup(api(PATIENCE_MS), pass, file, {
      uploadKey: uploadKey.read(),
      onProgress: (done, of) => setPercent(percentOf(done, of)),
    });
    enter("owner", { contest, token: pass.token, title });
  }

  return (
    <Form onSubmit={() => action.run(restore)}>
      <p>
        <b>
          <bdi>{title}</bdi>
        </b>{" "}
        <span class="aside">{t.takenAt(timeText(takenAt))}</span>
      </p>
      <RemarkedField
        label={t.oldLink}
        required
        autocomplete="off"
        value={link}
        remark={isBad ? { kind: "fault", text: t.notOwnersLink } : undefined}
        onChange={setLink}
      />
      <p class="aside">{t.restoreEffects}</p>
      <TransferTrouble error={action.error} />
      <div class="row">
        <button type="submit" class="primary" aria-busy={action.busy}>
          {t.restore}
        </button>
        <p class="aside" role="status">
          {action.busy && t.sending(percent)}
        </p>
      </div>
    </Form>
  );
}

export function Restore() {
  const opening = useAction();
  const [file, setFile] = useState<BackupFile>();

  async function open([chosen]: File[]) {
    setFile(undefined);
    const { openBackup } = await import("../../../client/backup-file.ts");
    setFile(await openBackup(new Uint8Array(await chosen.arrayBuffer())));
  }

  return (
    <Sheet title={t.restoreTitle}>
      <p class="aside">{t.restoreNote}</p>
      <div class="row">
        <FileButton
          text={t.choose}
          accept=".zip"
          onFiles={(files) => opening.run(() => open(files))}
        />
        <p class="aside" role="status">
          {opening.busy && t.checking}
        </p>
      </div>
      <TransferTrouble error={opening.error} />
      {file && <RestoreForm file={file} />}
    </Sheet>
  );
}
