import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { t } from "./words.ts";

/** Each is absent when there is no step to take. */
type Steps = Record<"undo" | "redo", (() => void) | undefined>;

const SHORTCUTS = { undo: "Control+Z", redo: "Control+Y" };

/** From the keys, or from the browser's menu or a shake of the phone. */
function stepAskedBy(event: KeyboardEvent | InputEvent): keyof Steps | undefined {
  // An option's field has only its typing to undo, and the browser does that well.
  if ((event.target as Element).matches("input:not([type=radio], [type=range])")) return undefined;
  if (event instanceof InputEvent) {
    if (event.inputType === "historyUndo") return "undo";
    return event.inputType === "historyRedo" ? "redo" : undefined;
  }
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

/** The buttons, and their keys anywhere on the page. */
export function UndoButtons(steps: Steps) {
  useLayoutEffect(() => {
    const controller = new AbortController();
    function take(event: KeyboardEvent | InputEvent) {
      const step = stepAskedBy(event);
      if (!step) return;
      event.preventDefault();
      steps[step]?.();
    }
    addEventListener("keydown", take, { signal: controller.signal });
    addEventListener("beforeinput", take, { signal: controller.signal });
    return () => controller.abort();
  }, [steps.undo, steps.redo]);

  return (
    <>
      {(["undo", "redo"] as const).map((step) => (
        <button
          key={step}
          type="button"
          title={`${t[step]} (${SHORTCUTS[step].replace("Control", "Ctrl")})`}
          aria-label={t[step]}
          aria-keyshortcuts={SHORTCUTS[step]}
          aria-disabled={!steps[step]}
          onClick={steps[step]}
        >
          <Icon name={step} />
        </button>
      ))}
    </>
  );
}
