import { useEffect, useState } from "preact/hooks";

export interface Load<T> {
  /** The latest value, which stays while a newer one loads or fails. */
  value?: T;
  error?: unknown;
  pending: boolean;
  reload(): void;
  set(value: T): void;
}

/** Loads when `inputs` change, and again after a failure once the network is back. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Load<T> {
  const [state, setState] = useState<Omit<Load<T>, "reload" | "set">>({ pending: true });
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setState((before) => ({ ...before, pending: true }));
    load(signal).then(
      (value) => signal.aborted || setState({ value, pending: false }),
      (error) => {
        if (signal.aborted) return;
        setState(({ value }) => ({ value, error, pending: false }));
        addEventListener("online", reload, { signal });
      },
    );
    return () => controller.abort();
  }, [...inputs, attempt]);

  return { ...state, reload, set: (value) => setState({ value, pending: false }) };
}
