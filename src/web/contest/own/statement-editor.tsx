import { useState } from "preact/hooks";
import { LANGUAGES } from "../../../core/phrase.ts";
import { statementLanguage } from "../../../problems/package/describe.ts";
import { isPdf } from "../../../problems/package/files.ts";
import { fileOf, type PackageFile } from "../../../problems/package/package.ts";
import type { UploadedProblem } from "../../problem/page-problem.ts";
import { UploadedStatement } from "../../problem/uploaded/statement.tsx";
import { Choice, FileButton } from "../../ui/controls.tsx";
import { language } from "../../ui/language.ts";
import { Prose, Sheet } from "../../ui/page.tsx";
import { t } from "./words.ts";

interface StatementEditorProps {
  problem: UploadedProblem;
  /** By language, as they are typed. */
  texts: Record<string, string>;
  onText(language: string, text: string): void;
  onFiles(files: PackageFile[]): void;
}

/** The Markdown, beside the statement as students will see it. */
export function StatementEditor({ problem, texts, onText, onFiles }: StatementEditorProps) {
  const { statement } = problem.contents;
  const [shown, setShown] = useState(statementLanguage(statement, language.value));
  const text = texts[shown] ?? "";
  const names = new Intl.DisplayNames(language.value, { type: "language" });
  const languages = [...new Set([...LANGUAGES, ...Object.keys(texts)])];
  const others = (path: string) => statement.files.filter((one) => one.path !== path);

  async function attach([chosen]: File[]) {
    const file = fileOf(chosen.name.normalize("NFC"), new Uint8Array(await chosen.arrayBuffer()));
    onFiles([...others(file.path), file]);
    if (!isPdf(file) && !text.includes(file.path))
      onText(shown, `${text}\n\n![](<${file.path}>)\n`);
  }

  return (
    <div class="columns">
      <Sheet title={t.statement} class="statement-editor">
        <Choice
          label={t.statementLanguage}
          value={shown}
          options={languages.map((one) => [one, names.of(one) ?? one] as const)}
          onChange={setShown}
        />
        <textarea
          aria-label={t.statement}
          rows={16}
          value={text}
          onInput={({ currentTarget }) => onText(shown, currentTarget.value)}
        />
        <p class="aside">
          <Prose text={t.markdown} />
        </p>
        <div class="row">
          <FileButton
            text={t.attach}
            accept=".png,.jpg,.jpeg,.gif,.svg,.webp,.pdf"
            onFiles={attach}
          />
          {statement.files.map(({ path }) => (
            <button key={path} type="button" onClick={() => onFiles(others(path))}>
              {t.detach(path)}
            </button>
          ))}
        </div>
      </Sheet>
      <UploadedStatement problem={problem} shown={shown} />
    </div>
  );
}
