// Where the owner gives a zip or a folder, and a model solution if its answers are missing.
import { useState } from "preact/hooks";
import { NoAnswersError } from "../../../problems/package/answers.ts";
import type { ProblemPackage } from "../../../problems/package/package.ts";
import { readPackage } from "../../../problems/package/read.ts";
import { FileButton } from "../../ui/controls.tsx";
import { say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Prose } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { type ChosenFile, type ChosenFolder, chosenIn, droppedIn, folderOf } from "./files.ts";
import { answeredBy } from "./model.ts";
import { PackageTrouble } from "./trouble.tsx";
import { t } from "./words.ts";

/** `onRead` gets the package, and the name of its zip or folder. */
export function Drop({ onRead }: { onRead(contents: ProblemPackage, name: string): void }) {
  const action = useAction();
  const [isHovering, setHovering] = useState(false);
  const [unanswered, setUnanswered] = useState<{ folder: ChosenFolder; error: NoAnswersError }>();
  const [made, setMade] = useState(0);

  const read = (chosen: Promise<ChosenFile[]> | ChosenFile[]) =>
    action.run(async () => {
      setUnanswered(undefined);
      const folder = await folderOf(await chosen);
      try {
        onRead(readPackage(folder.name, folder.entries), folder.name);
      } catch (error) {
        if (!(error instanceof NoAnswersError)) throw error;
        setUnanswered({ folder, error });
      }
    });

  const answer = ([model]: File[]) =>
    action.run(async () => {
      if (!unanswered) return;
      const { folder, error } = unanswered;
      setMade(0);
      onRead(await answeredBy(model, folder, error.inputs, setMade), folder.name);
      setUnanswered(undefined);
    });

  function onDrag(event: DragEvent) {
    event.preventDefault();
    setHovering(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) void read(droppedIn(event.dataTransfer));
  }

  const onFiles = (files: File[]) => read(chosenIn(files));
  return (
    <>
      <fieldset
        class={isHovering ? "stack drop receiving" : "stack drop"}
        aria-label={t.dropHere}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <p>{t.dropHere}</p>
        <div class="row">
          <FileButton text={t.chooseZip} accept=".zip" disabled={action.busy} onFiles={onFiles} />
          <FileButton text={t.chooseFolder} isFolder disabled={action.busy} onFiles={onFiles} />
        </div>
        <p class="aside">
          <Prose text={t.layouts} />
        </p>
      </fieldset>
      {unanswered && (
        <Notice kind="warning">
          <p>
            {say(unanswered.error.phrase)} {t.giveModel}
          </p>
          <FileButton
            text={t.chooseModel}
            accept=".cpp,.cc,.py,.js"
            disabled={action.busy}
            onFiles={answer}
          />
        </Notice>
      )}
      {action.busy && (
        <p role="status">
          {unanswered ? t.answering(made, unanswered.error.inputs.length) : t.reading}
        </p>
      )}
      <PackageTrouble error={action.error} />
    </>
  );
}
