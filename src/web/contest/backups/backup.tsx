import { useMemo, useState } from "preact/hooks";
import type { PieceCache } from "../../../client/packages.ts";
import { pause } from "../../../client/requester.ts";
import { downloadName } from "../../../server/grades/file-names.ts";
import { api } from "../../ui/api.ts";
import { CopyLine } from "../../ui/copy.tsx";
import { saveFile } from "../../ui/files.ts";
import { Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { type KeptPass, secretLink } from "../passes.ts";
import { PATIENCE_MS, percentOf, TransferTrouble } from "./transfer.tsx";
import { t } from "./words.ts";

/** As blobs, which a browser moves to disk when they are many. */
function blobCache(): PieceCache {
  const blobs = new Map<string, Blob>();
  return {
    async read(hash) {
      const blob = blobs.get(hash);
      return blob && new Uint8Array(await blob.arrayBuffer());
    },
    write: async (hash, bytes) => void blobs.set(hash, new Blob([bytes.slice()])),
  };
}

export function Backup({ pass }: { pass: KeptPass }) {
  const action = useAction();
  const cache = useMemo(blobCache, []);
  const [status, setStatus] = useState<string>();
  const [saved, setSaved] = useState<string>();

  async function backUp() {
    setSaved(undefined);
    setStatus(t.fetching(0));
    const { takeBackup } = await import("../../../client/backups.ts");
    const { manifest, chunks } = await takeBackup(api(PATIENCE_MS), pass, cache, (done, of) =>
      setStatus(t.fetching(percentOf(done, of))),
    );
    setStatus(t.packing);
    await pause(0);
    const blobs: Blob[] = [];
    for await (const chunk of chunks) blobs.push(new Blob([chunk.slice()]));
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const name = downloadName(manifest.title, "backup", "zip", timeZone);
    saveFile(name, new Blob(blobs), "application/zip");
    setSaved(name);
  }

  return (
    <Sheet title={t.backupTitle}>
      <p class="aside">{t.backupNote}</p>
      <div class="row">
        <button type="button" aria-busy={action.busy} onClick={() => action.run(backUp)}>
          {t.backUp}
        </button>
        <p class="aside" role="status">
          {action.busy && status}
        </p>
      </div>
      <TransferTrouble error={action.error} />
      {saved && (
        <>
          <Notice>{t.saved(saved)}</Notice>
          <CopyLine label={t.ownerLink} text={secretLink("owner", pass)} secret={pass.token} />
        </>
      )}
    </Sheet>
  );
}
