import "./notice.css";
import type { ComponentChildren } from "preact";
import { ApiError, UnreachableError } from "../../client/requester.ts";
import type { Load } from "./use-load.ts";
import { t } from "./words.ts";

const SIGNS = { note: "i", warning: "!", error: "×" };

export function Notice(props: { kind?: keyof typeof SIGNS; children: ComponentChildren }) {
  const { kind = "note", children } = props;
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <span class="sign" aria-hidden="true">
        {SIGNS[kind]}
      </span>
      <div>{children}</div>
    </div>
  );
}

/** Says what went wrong and what to do. Shows nothing without an error. */
export function Trouble({ error, retry }: { error: unknown; retry?: () => void }) {
  if (!error) return null;
  if (error instanceof ApiError) return <Notice kind="error">{error.problem.detail}</Notice>;
  const offline = error instanceof UnreachableError;
  return (
    <Notice kind="error">
      <p>{offline ? t.offline : t.fault}</p>
      {!offline && <samp>{String(error)}</samp>}
      {retry && (
        <button type="button" onClick={retry}>
          {t.retry}
        </button>
      )}
    </Notice>
  );
}

export function Loading() {
  return (
    <p class="loading" role="status">
      {t.loading}
    </p>
  );
}

export function Loaded<T>(props: { load: Load<T>; children: (value: T) => ComponentChildren }) {
  const { value, error, reload } = props.load;
  return (
    <>
      <Trouble error={error} retry={reload} />
      {value === undefined ? !error && <Loading /> : props.children(value)}
    </>
  );
}
