import { useEffect } from "preact/hooks";

/** Refreshes at intervals while the page can be seen, and as soon as it can be seen again. */
export function usePolling(refresh: () => void, intervalMs: number): void {
  useEffect(() => {
    const poll = () => document.hidden || refresh();
    const timer = setInterval(poll, intervalMs);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [intervalMs]);
}
