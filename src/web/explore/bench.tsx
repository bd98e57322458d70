import "./grids.css";
import type { ComponentChildren } from "preact";
import type { Size } from "../../core/cell.ts";
import { CopyButton } from "../ui/copy.tsx";
import { Heading, Scroller, Sheet } from "../ui/page.tsx";
import { InputSheet } from "./input-sheet.tsx";
import type { Answer, Options, Reply, Viewpoint } from "./subject.ts";
import type { Solved, Workbench } from "./use-workbench.ts";
import { t } from "./words.ts";

interface BenchProps<Chosen extends Options, Grid extends Size, Json extends Reply> {
  bench: Workbench<Chosen, Grid, Json>;
  title: string;
  lead: string;
  options: ComponentChildren;
  /** Shown beside the heading. */
  offers?: ComponentChildren;
  /** Where the ends of the case on show were read to be. */
  ends?: string;
  children(solved: Solved<Chosen, Grid, Json>): ComponentChildren;
}

function Output({ answer, stale }: { answer: Answer; stale: boolean }) {
  const printout = answer.read.text;
  const tools = stale ? <span class="aside">{t.stale}</span> : <CopyButton text={printout} />;
  return (
    <Sheet title={t.output} class="output" tools={tools}>
      <Scroller label={t.output} class="printout">
        <pre inert={stale} aria-live={printout.length < 100 ? "polite" : "off"}>
          {printout}
        </pre>
      </Scroller>
    </Sheet>
  );
}

/** The frame of the three grid views: input and output on one side, pictures on the other. */
export function Bench<Chosen extends Options, Grid extends Size, Json extends Reply>(
  props: BenchProps<Chosen, Grid, Json>,
) {
  const { bench } = props;
  const { solved, fault, stale } = bench;
  return (
    <>
      <Heading title={props.title} lead={props.lead} rules={bench.subject.name}>
        {props.offers}
      </Heading>
      <div class="columns bench">
        <div class="stack">
          <InputSheet bench={bench} ends={props.ends}>
            {props.options}
          </InputSheet>
          {solved && !fault && <Output answer={solved.answer} stale={stale} />}
        </div>
        {/* The picture of an earlier text stays, faded, so that the page does not jump. */}
        <div class="stack results" inert={bench.faded} aria-busy={stale}>
          {solved ? props.children(solved) : !fault && !stale && <p class="empty">{t.empty}</p>}
        </div>
      </div>
    </>
  );
}

/** The case on show: its answer, its grid unless that is too large to draw, and a way to another. */
export function caseOnShow<Grid extends Size, Case>(
  { answer, viewpoint }: Solved<unknown, Grid, Reply & { cases: Case[] }>,
  look: (viewpoint: Viewpoint) => void,
) {
  const { cases } = answer.json;
  const index = Math.min(viewpoint.case ?? 0, cases.length - 1);
  const picker = cases.length > 1 && (
    <select
      aria-label={t.case}
      value={index}
      onChange={(event) => look({ case: event.currentTarget.selectedIndex, step: undefined })}
    >
      {cases.map((_, option) => (
        <option value={option}>{t.caseOf(option + 1, cases.length)}</option>
      ))}
    </select>
  );
  return { index, figures: cases[index], grid: answer.grids.at(index), picker };
}

export function TooLarge() {
  return <p class="empty">{t.tooLargeToDraw}</p>;
}
