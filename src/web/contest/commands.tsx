import { CopyLine } from "../kit/copy.tsx";
import { Sheet } from "../kit/page.tsx";
import { t } from "./words.ts";

/** With a token, the command signs in as its player; without, it joins under a new name. */
export function joinCommand(joinUrl: string, token?: string): string {
  return `masume join '${joinUrl}' ${token ? `--token ${token}` : "--name NAME"}`;
}

export function Commands({ joinUrl, token }: { joinUrl: string; token?: string }) {
  return (
    <Sheet title={t.inTerminal}>
      <p class="aside">{t.anyLanguage}</p>
      <CopyLine label={t.joinOnce} text={joinCommand(joinUrl, token)} secret={token} />
      <CopyLine label={t.thenSubmit} text="masume submit -- PROGRAM" />
    </Sheet>
  );
}
