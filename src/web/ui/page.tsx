import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { addressOf } from "./address.ts";
import { t } from "./words.ts";

interface HeadingProps {
  title: string;
  lead?: string;
  /** The problem whose rules the lead links to. */
  rules?: string;
  children?: ComponentChildren;
}

/** A view's heading, which also names the browser's tab. Children are its actions. */
export function Heading({ title, lead, rules, children }: HeadingProps) {
  useEffect(() => {
    document.title = `${title} · Masume`;
  }, [title]);
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        {lead && (
          <p>
            {lead} {rules && <a href={addressOf("rules", rules)}>{t.rules}</a>}
          </p>
        )}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

interface SheetProps {
  title: string;
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A titled sheet, lying on the squared paper. */
export function Sheet({ title, tools, class: name = "", children }: SheetProps) {
  return (
    <section class={`sheet ${name}`}>
      <div class="sheet-head">
        <h2>{title}</h2>
        {tools && <div class="row">{tools}</div>}
      </div>
      {children}
    </section>
  );
}

/** Large numbers, each under its name. */
export function Figures({ items }: { items: [name: string, value: ComponentChildren][] }) {
  return (
    <dl class="figures">
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A box that may scroll, and so must be reachable by keyboard. */
export function Scroller(props: { label: string; class?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y: a keyboard scrolls only what it can focus, and this is no landmark
    <div class={`scroller ${props.class ?? ""}`} role="group" aria-label={props.label} tabIndex={0}>
      {props.children}
    </div>
  );
}

export function Table(props: { label: string; columns: string[]; children: ComponentChildren }) {
  return (
    <Scroller label={props.label}>
      <table>
        <thead>
          <tr>
            {props.columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </Scroller>
  );
}

/** Links to the parts of a view. */
export function Tabs(props: {
  label: string;
  current: string;
  tabs: [name: string, text: string][];
  linkTo: (name: string) => string;
}) {
  return (
    <nav class="tabs" aria-label={props.label}>
      {props.tabs.map(([name, text]) => (
        <a key={name} href={props.linkTo(name)} aria-current={name === props.current && "page"}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/** Text in which backticks mark code. */
export function Prose({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
