import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { downloadLine, type Shell } from "../../core/shell.ts";
import { Choice } from "./controls.tsx";
import { CopyLine } from "./copy.tsx";
import { t } from "./words.ts";

const SHELL_NAMES = [
  ["sh", "macOS, Linux"],
  ["powershell", "PowerShell"],
  ["cmd", "cmd.exe"],
] as const;

/** A choice of shell, the line that downloads the command, and then the lines that use it. */
export function CommandLines({ children }: { children: (shell: Shell) => ComponentChildren }) {
  const [shell, setShell] = useState<Shell>(
    navigator.userAgent.includes("Windows") ? "powershell" : "sh",
  );
  return (
    <>
      <Choice<Shell> label={t.shell} value={shell} options={SHELL_NAMES} onChange={setShell} />
      <CopyLine label={t.downloadOnce} text={downloadLine(shell, location.origin)} />
      {children(shell)}
    </>
  );
}
