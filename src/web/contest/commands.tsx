import { clientLine, type Shell } from "../../core/shell.ts";
import type { Contest } from "../../server/contests/schemas.ts";
import { CommandLines } from "../ui/command-lines.tsx";
import { CopyLine } from "../ui/copy.tsx";
import { Prose, Sheet } from "../ui/page.tsx";
import { serverNow } from "../ui/server-time.ts";
import { phaseOf } from "./clock.tsx";
import { t } from "./words.ts";

/**
 * With a token, the command signs in as its player; without, it joins under a new name. Every
 * shell reads a link quoted as for cmd.exe, unless its join code needed escapes.
 */
export function joinCommand(joinUrl: string, token?: string, shell: Shell = "cmd"): string {
  return clientLine(shell, ["join", joinUrl, ...(token ? ["--token", token] : ["--name", "NAME"])]);
}

/** Where there is a choice, the line names a problem that is open. */
function submitArguments({ problems }: Contest): string[] {
  const { id = "" } =
    problems.find((one) => phaseOf(one, serverNow()) === "open") ?? problems.at(0) ?? {};
  return ["submit", ...(problems.length > 1 ? ["--problem", id] : []), "main.cpp"];
}

export function Commands(props: { contest: Contest; joinUrl: string; token?: string }) {
  const { contest, joinUrl, token } = props;
  return (
    <Sheet title={t.inTerminal}>
      <p class="aside">{t.anyLanguage}</p>
      <CommandLines>
        {(shell) => (
          <>
            <CopyLine label={t.joinOnce} text={joinCommand(joinUrl, token, shell)} secret={token} />
            <CopyLine label={t.thenSubmit} text={clientLine(shell, submitArguments(contest))} />
          </>
        )}
      </CommandLines>
      {contest.problems.length > 1 && (
        <p class="aside">
          <Prose text={t.problemIds(contest.problems.map(({ id }) => `\`${id}\``).join(" "))} />
        </p>
      )}
    </Sheet>
  );
}
