import "./jigsaw.css";
import type { ComponentChildren } from "preact";
import type { Reason, Verdict } from "../../judge/verdicts.ts";
import { Icon } from "../ui/icon.tsx";
import { t } from "./words.ts";

export function Badge({ verdict }: { verdict: Verdict }) {
  return <span class={verdict === "AC" ? "badge passed" : "badge"}>{verdict}</span>;
}

export function ReplyMark({ joined }: { joined: boolean }) {
  const reply = joined ? "yes" : "no";
  return (
    <b class={`reply ${reply}`}>
      <Icon name={reply} /> {t[reply]}
    </b>
  );
}

/** The verdict as a rubber stamp, with the judge's words. Children say what to do next. */
export function Stamp(props: {
  result: { verdict: Verdict; reason: Reason; message: string };
  children?: ComponentChildren;
}) {
  const { result, children } = props;
  return (
    <section class="sheet stamp">
      <Badge verdict={result.verdict} />
      <div role="status">
        <h2>{t[result.reason]}</h2>
        <p>{result.message}</p>
      </div>
      {children && <div class="row">{children}</div>}
    </section>
  );
}
