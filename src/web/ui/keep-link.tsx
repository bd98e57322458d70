import { CopyButton } from "./copy.tsx";
import { saveDownload } from "./files.ts";
import { words } from "./language.ts";
import { Notice } from "./notice.tsx";
import { listWith, Stored, useStored } from "./storage.ts";

const t = words({
  keep: {
    en: "Keep your own link somewhere safe, and show it to nobody. It is your way back in if this browser forgets you, as Safari does after a week without a visit.",
    ja: "自分専用のリンクを、人に見られない場所に控えてください。ブラウザーの記録が消えても、このリンクから戻れます（Safari は1週間開かないと記録を消します）。",
  },
  copy: { en: "Copy my link", ja: "自分のリンクをコピー" },
  save: { en: "Save it as a file", ja: "ファイルに保存" },
  done: { en: "I have kept it", ja: "控えました" },
});

/** Enough of a link's end to tell it from the one that replaces it, and too little to use. */
const TAIL_LENGTH = 8;
const keptLinks = new Stored("linksKept", listWith<{ tail: string }>("tail"));

/** Asks the holder of a secret link to keep it outside the browser, until they say that they have. */
export function KeepLink({ link, title }: { link: string; title: string }) {
  const tail = link.slice(-TAIL_LENGTH);
  const kept = useStored(keptLinks);
  if (kept.some((one) => one.tail === tail)) return null;
  const dismiss = () => keptLinks.update((links) => [...links, { tail }]);
  const save = () => saveDownload({ title, kind: "link", ending: "txt" }, `${title}\n${link}\n`);
  return (
    <Notice>
      <p>{t.keep}</p>
      <div class="row">
        <CopyButton text={link} label={t.copy} />
        <button type="button" onClick={save}>
          {t.save}
        </button>
        <button type="button" onClick={dismiss}>
          {t.done}
        </button>
      </div>
    </Notice>
  );
}
