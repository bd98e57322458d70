import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "./language.ts";

interface Action {
  busy: boolean;
  error: unknown;
  /** Does nothing while earlier work is under way, so that a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false, error: null });
  const running = useRef(false);
  // The server's message came in the language of its time.
  useEffect(() => setState((before) => ({ ...before, error: null })), [language.value]);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error });
    }
    running.current = false;
  }
  return { ...state, run };
}
