// What stands above the editor: the language and its runtime, and the program as a file.
import { useId, useRef, useState } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../judge/problem.ts";
import type { LoadProgress } from "../../runners/browser/downloads.ts";
import { type BrowserSource, loadRuntime } from "../../runners/browser/prepare.ts";
import { ConfirmButton } from "../ui/controls.tsx";
import { decodeSourceFile, saveFile } from "../ui/files.ts";
import { say } from "../ui/language.ts";
import { Notice } from "../ui/notice.tsx";
import { useLoad } from "../ui/use-load.ts";
import { RunTrouble } from "./feedback.tsx";
import type { PageProblem } from "./page-problem.ts";
import { type Editing, languageOfFile } from "./sources.ts";
import { useOpening } from "./use-opening.tsx";
import { t } from "./words.ts";

const LARGEST_FILE_BYTES = 1024 * 1024;

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** Loads a language's runtime, and shows how far that has come. `run` changes with each new run. */
export function Runtime({ language, run }: { language: StarterLanguage; run: unknown }) {
  const [progress, setProgress] = useState<LoadProgress>();
  const { pending, error, reload } = useLoad(() => loadRuntime(language, setProgress), [run]);
  if (!pending) return <RunTrouble error={error} retry={reload} />;
  const { loadedBytes = 0, totalBytes = 0 } = progress ?? {};
  const label = t.loadingRuntime(SOURCE_LANGUAGES[language].name);
  return (
    <div class="runtime loading">
      <p class="aside">
        {label} {totalBytes > 0 && `${megabytes(loadedBytes)} / ${megabytes(totalBytes)} MB`}
      </p>
      <progress aria-label={label} max={totalBytes || 1} value={loadedBytes} />
    </div>
  );
}

/** The program in a file, or why it is not opened. A `.txt` is taken to be in the `current` language. */
async function sourceIn(file: File, current: StarterLanguage): Promise<BrowserSource | string> {
  const language = languageOfFile(file.name) ?? (/\.txt$/i.test(file.name) && current);
  if (!language || file.size > LARGEST_FILE_BYTES) return t.notSource(file.name);
  const { text, doubt } = await decodeSourceFile(file, language);
  if (text.includes("\0")) return t.notSource(file.name);
  if (doubt) return t.notOpened(file.name, say(doubt));
  return { language, text: text.replace(/\r\n?/g, "\n") };
}

export function ProgramTools(props: { problem: PageProblem } & Editing) {
  const { problem, source, choose, write } = props;
  const opening = useOpening(props);
  const selectId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<string>();
  const endings = STARTER_LANGUAGES.flatMap((language) => SOURCE_LANGUAGES[language].extensions);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const found = await sourceIn(file, source.language).catch(() => t.unread(file.name));
    input.value = "";
    setRefused(typeof found === "string" ? found : undefined);
    if (typeof found !== "string") opening.open(found, file.name);
  }

  const fileName = problem.id + SOURCE_LANGUAGES[source.language].extensions[0];
  return (
    <>
      <div class="row program-tools">
        <div class="row">
          <label for={selectId}>{t.language}</label>
          <select
            id={selectId}
            value={source.language}
            onChange={({ currentTarget }) => choose(STARTER_LANGUAGES[currentTarget.selectedIndex])}
          >
            {STARTER_LANGUAGES.map((language) => (
              <option key={language} value={language}>
                {SOURCE_LANGUAGES[language].name}
              </option>
            ))}
          </select>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          accept={[...endings, ".txt"].join()}
          onChange={({ currentTarget }) => open(currentTarget)}
        />
        <div class="row">
          <button type="button" onClick={() => picker.current?.click()}>
            {t.open}
          </button>
          <button type="button" onClick={() => saveFile(fileName, source.text)}>
            {t.save}
          </button>
          <ConfirmButton
            text={t.reset}
            question={t.resetQuestion}
            onConfirm={() => write(say(problem.starters[source.language]))}
          />
        </div>
      </div>
      {opening.dialog}
      {refused && <Notice kind="error">{refused}</Notice>}
    </>
  );
}
