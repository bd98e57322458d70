import "./grids.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../kit/copy.tsx";
import { Loading } from "../kit/notice.tsx";
import { Heading, Scroller, Sheet } from "../kit/page.tsx";
import { InputSheet } from "./input-sheet.tsx";
import type { Options } from "./subject.ts";
import type { Workbench } from "./use-workbench.ts";
import { t } from "./words.ts";

interface BenchProps<Chosen extends Options, Grid, Json> {
  bench: Workbench<Chosen, Grid, Json>;
  title: string;
  lead: string;
  options: ComponentChildren;
  children(
    solved: NonNullable<Workbench<Chosen, Grid, Json>["outcome"]["value"]>,
  ): ComponentChildren;
}

/** The frame of the three grid views: input and output on one side, pictures on the other. */
export function Bench<Chosen extends Options, Grid, Json>(props: BenchProps<Chosen, Grid, Json>) {
  const { bench } = props;
  const { value: solved, error, pending } = bench.outcome;
  return (
    <>
      <Heading title={props.title} lead={props.lead} rules={bench.subject.name} />
      <div class="columns bench">
        <div class="stack">
          <InputSheet bench={bench}>{props.options}</InputSheet>
          {solved && !error && (
            <Sheet title={t.output} class="output" tools={<CopyButton text={solved.printout} />}>
              <Scroller label={t.output} class="printout">
                <pre aria-live={solved.printout.length < 100 ? "polite" : "off"}>
                  {solved.printout}
                </pre>
              </Scroller>
            </Sheet>
          )}
        </div>
        {/* After a fault the last good picture stays, faded, so that the page does not jump. */}
        <div class="stack results" inert={Boolean(solved && error)} aria-busy={pending}>
          {solved && props.children(solved)}
          {solved === null && <p class="empty">{t.empty}</p>}
          {solved === undefined && !error && <Loading />}
        </div>
      </div>
    </>
  );
}

/** Which of several cases is on show, and the control that changes it. */
export function useCase(count: number): [index: number, picker: ComponentChildren] {
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, count - 1);
  const picker = count > 1 && (
    <select
      aria-label={t.case}
      value={index}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {Array.from({ length: count }, (_, option) => (
        <option value={option}>{t.caseOf(option + 1, count)}</option>
      ))}
    </select>
  );
  return [index, picker];
}

export function TooLarge() {
  return <p class="empty">{t.tooLargeToDraw}</p>;
}
