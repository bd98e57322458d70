import type { LineChange } from "../../judge/findings/finding.ts";
import { Scroller } from "../ui/page.tsx";
import { t } from "./words.ts";

function Row(props: { sign: "−" | "+"; line?: number; spoken: string; text: string }) {
  const Text = props.sign === "+" ? "ins" : "del";
  return (
    <Text>
      <span class="gutter" aria-hidden="true">
        {props.line} <b>{props.sign}</b>
      </span>
      <span class="unseen">{props.spoken} </span>
      {props.text}
    </Text>
  );
}

/** An edit as a small diff, which stays shut until it is asked for. */
export function Change({ edit }: { edit: readonly LineChange[] }) {
  return (
    <details class="finding-change">
      <summary>{t.showChange}</summary>
      <Scroller label={t.change}>
        <pre>
          {edit.map(({ line, before, after }) => (
            <>
              {before !== undefined && (
                <Row sign="−" line={line} spoken={t.removed(line)} text={before} />
              )}
              {before === undefined && <i aria-hidden="true">{t.above(line)}</i>}
              {after !== undefined && (
                <Row
                  sign="+"
                  line={before === undefined ? undefined : line}
                  spoken={before === undefined ? t.addedAbove(line) : t.added}
                  text={after}
                />
              )}
            </>
          ))}
        </pre>
      </Scroller>
    </details>
  );
}
