// A solved problem's model solution. It is only ever shown, and never put in the editor.
import "./help.css";
import { useState } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import { type BuiltInProblem, isInteractive, type StarterLanguage } from "../../judge/problem.ts";
import { Printout } from "../problem/exhibits.tsx";
import { languageOfFile } from "../problem/sources.ts";
import { Loading, Trouble } from "../ui/notice.tsx";
import { Prose, Sheet } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { t } from "./words.ts";

interface ModelProps {
  problem: BuiltInProblem;
  /** The editor's. */
  language: StarterLanguage;
}

function Listing({ language, text }: { language: StarterLanguage; text: string }) {
  return <Printout label={t.modelIn(SOURCE_LANGUAGES[language].name)} text={text} copyable />;
}

function Program({ problem, language }: ModelProps) {
  const { value: models, error } = useLoad(() => import("embedded:models"), []);
  // A browser remembers that an import failed, so only a reload tries it again.
  if (error) return <Trouble error={error} retry={() => location.reload()} />;
  if (!models) return <Loading />;
  if (isInteractive(problem)) {
    return (
      <>
        <p>
          <Prose text={t.solverNote} />
        </p>
        <Listing language="javascript" text={models.solver} />
      </>
    );
  }
  const model = models.accepted.find(
    (one) => one.problem === problem.id && languageOfFile(one.file) === language,
  );
  return <Listing language={language} text={model?.text ?? ""} />;
}

/** `lock` says what opens it, for as long as the problem is unsolved. */
export function ModelSolution({ lock, ...props }: ModelProps & { lock?: string }) {
  const [isOpen, setOpen] = useState(false);
  const toggle = !lock && (
    <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? t.hideModel : t.showModel}
    </button>
  );
  return (
    <Sheet title={t.model} tools={toggle} class="model">
      <p class="aside">{lock ?? t.modelLead}</p>
      {!lock && isOpen && <Program {...props} />}
    </Sheet>
  );
}
