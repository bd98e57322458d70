import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CopyButton } from "../ui/copy.tsx";
import { Notice, Trouble } from "../ui/notice.tsx";
import { Sheet } from "../ui/page.tsx";
import { selectPlace } from "./place.ts";
import { Reading, Remarks } from "./remarks.tsx";
import { lasting, type Options, remarkOf } from "./subject.ts";
import { MAX_EDITABLE_LENGTH, TextBox } from "./text-box.tsx";
import { UndoButtons } from "./undo-buttons.tsx";
import { useFile } from "./use-file.ts";
import type { Workbench } from "./use-workbench.ts";
import { t } from "./words.ts";

/** The text and what can be done to it. Children are the subject's options. */
export function InputSheet<Chosen extends Options>(props: {
  bench: Workbench<Chosen>;
  ends?: string;
  children: ComponentChildren;
}) {
  const { subject, text, options, fault, stale, replace, ...bench } = props.bench;
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const file = useFile(replace);
  useLayoutEffect(file.dismiss, [bench.draft]);
  const { solved } = bench;
  const warnings = (solved?.answer.json.warnings ?? []).map((one) => remarkOf(one.message, one));
  const automatic = lasting(subject, options);
  const isChosen = Object.keys(options).some((name) => options[name] !== automatic[name]);
  const forget = isChosen ? () => bench.enter(text, automatic) : undefined;

  // On a phone the answer lies below the fold.
  const isWanted = useRef(false);
  function solve() {
    isWanted.current = true;
    bench.solve();
    showOutcome();
  }
  function showOutcome() {
    if (!isWanted.current || (stale && !bench.trouble)) return;
    isWanted.current = false;
    const outcome =
      document.querySelector(".bench .notice.error") ?? document.querySelector(".bench .output");
    outcome?.scrollIntoView({ block: "nearest" });
  }
  useLayoutEffect(showOutcome);
  // A tap on the picture may fail too, and that is farther down still.
  useLayoutEffect(() => {
    isWanted.current ||= Boolean(bench.trouble) && document.activeElement !== box.current;
    if (bench.trouble) showOutcome();
  }, [bench.trouble]);

  const tools = (
    <>
      <button type="button" onClick={() => replace(subject.sample(options))}>
        {t.sample}
      </button>
      <button type="button" onClick={() => replace(subject.random(options))}>
        {t.random}
      </button>
      <button type="button" onClick={() => replace("")}>
        {t.clear}
      </button>
    </>
  );
  return (
    <Sheet title={t.input} tools={tools} class={file.hovering ? "input receiving" : "input"}>
      <TextBox
        box={box}
        text={text}
        fault={stale ? undefined : fault}
        onType={bench.type}
        onPaste={replace}
        onSolve={solve}
      />
      {bench.damagedLink && <Notice kind="error">{t.damagedLink}</Notice>}
      {file.fault && <Notice kind="error">{t[file.fault]}</Notice>}
      {file.guessed === text && <Notice kind="warning">{t.guessedEncoding}</Notice>}
      <Trouble error={bench.trouble} retry={solve} />
      <Remarks
        control={subject.control}
        remarks={fault ? [fault] : warnings}
        kind={fault ? "error" : "warning"}
        onChoose={(chosen) => bench.enter(text, chosen as Partial<Chosen>)}
        stale={stale}
        onPlace={(place) => box.current && selectPlace(box.current, place)}
      />
      {solved && !(fault && bench.faded) ? (
        <Reading
          read={solved.answer.read}
          index={solved.viewpoint.case ?? 0}
          ends={props.ends}
          onForget={forget}
        />
      ) : (
        forget && (
          <button type="button" onClick={forget}>
            {t.forgetReading}
          </button>
        )
      )}
      {text.length > MAX_EDITABLE_LENGTH && (
        <p class="aside">
          {t.abridged} {!fault && !stale && t.allSolved}
        </p>
      )}
      {!bench.link && (
        <p class="aside">
          {t.tooLongToShare} {!bench.outlivesReload && t.notKept}
        </p>
      )}
      <div class="row actions">
        <button
          type="button"
          class="primary"
          aria-keyshortcuts="Control+Enter"
          title="Ctrl+Enter"
          onClick={solve}
        >
          {t.solve}
        </button>
        <UndoButtons undo={bench.undo} redo={bench.redo} />
        <button type="button" onClick={() => chooser.current?.click()}>
          {t.openFile}
        </button>
        {bench.link && <CopyButton text={bench.link} label={t.share} />}
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            void file.open(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </div>
      {props.children}
    </Sheet>
  );
}
