import "./copy.css";
import { useEffect, useState } from "preact/hooks";
import { Scroller } from "./page.tsx";
import { t } from "./words.ts";

const FEEDBACK_MS = 2000;

/** The clipboard API is missing over plain HTTP; the copy event works everywhere. */
function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  const decoy = Object.assign(document.createElement("span"), {
    className: "unseen",
    textContent: ".",
  });
  getSelection()?.selectAllChildren(document.body.appendChild(decoy));
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  decoy.remove();
  if (!copied) navigator.clipboard?.writeText(text).catch(() => {});
  return copied || navigator.clipboard !== undefined;
}

export function CopyButton({ text, label = t.copy }: { text: string; label?: string }) {
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <button
      type="button"
      aria-live="polite"
      onClick={() => setOutcome(copyText(text) ? "copied" : "notCopied")}
    >
      {outcome ? t[outcome] : label}
    </button>
  );
}

/** A link or a command to copy. The `secret` within it is masked until asked for. */
export function CopyLine(props: { label: string; text: string; secret?: string }) {
  const { label, text, secret } = props;
  const [revealed, setRevealed] = useState(false);
  return (
    <figure class="copy-line">
      <figcaption>{label}</figcaption>
      <Scroller label={label}>
        <code>{secret && !revealed ? text.replace(secret, "••••••••") : text}</code>
      </Scroller>
      <div class="row">
        {secret && (
          <button type="button" onClick={() => setRevealed(!revealed)}>
            {revealed ? t.conceal : t.reveal}
          </button>
        )}
        <CopyButton text={text} />
      </div>
    </figure>
  );
}
