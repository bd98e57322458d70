import "./maze.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Maze } from "../../../problems/maze/maze.ts";
import type { MazeReply } from "../../../server/grids/maze.ts";
import type { Address } from "../../ui/address.ts";
import { Choice, Field } from "../../ui/controls.tsx";
import { Figures, Sheet } from "../../ui/page.tsx";
import { Bench, caseOnShow, TooLarge } from "../bench.tsx";
import { type Solved, useWorkbench, type Workbench } from "../use-workbench.ts";
import { t as shared } from "../words.ts";
import { edited, type Tool } from "./editing.ts";
import { SearchView } from "./search.tsx";
import { amended, MAZE, type MazeChoices, missingEnd } from "./subject.ts";
import { t } from "./words.ts";

const TOOLS: Tool[] = ["wall", "start", "goal"];
const USUAL = { wall: "#", start: "S", goal: "G" };

/** For a maze drawn in other characters. It unfolds when one is set, or a message names one. */
function Characters(props: {
  options: MazeChoices;
  advised: string[];
  onChange(change: Partial<MazeChoices>): void;
}) {
  const isNeeded = TOOLS.some((name) => props.options[name] || props.advised.includes(name));
  const [isOpen, setOpen] = useState(isNeeded);
  useLayoutEffect(() => void (isNeeded && setOpen(true)), [isNeeded]);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.otherCharacters}</summary>
      {isOpen && (
        <div class="characters">
          {TOOLS.map((name) => (
            <Field key={name} label={t[`${name}Mark`]}>
              <input
                type="text"
                value={props.options[name]}
                placeholder={USUAL[name]}
                spellcheck={false}
                autocapitalize="off"
                autocomplete="off"
                onInput={({ currentTarget }) => props.onChange({ [name]: currentTarget.value })}
              />
            </Field>
          ))}
        </div>
      )}
    </details>
  );
}

function Results(props: {
  solved: Solved<MazeChoices, Maze, MazeReply>;
  bench: Workbench<MazeChoices, Maze, MazeReply>;
}) {
  const { solved, bench } = props;
  const { options, viewpoint } = solved;
  const { index, figures, grid: maze, picker } = caseOnShow(solved, bench.look);
  const { rows, cols, areas, distance, start, goal } = figures;
  const [tool, setTool] = useState<Tool>("wall");
  const missing = maze && missingEnd(maze, options.ask);
  useLayoutEffect(() => missing && setTool(missing), [missing]);

  const amend = (next: Maze) => bench.amend(index, next, (from) => amended(from, index, next));

  return (
    <Sheet title={t.search} class="search" tools={picker}>
      <Figures
        items={[
          [t.distance, distance ?? (start && goal ? t.noRoute : "–")],
          [t.areas, areas],
          [t.size, `${rows}×${cols}`],
        ]}
      />
      {maze ? (
        <SearchView
          maze={maze}
          step={viewpoint.step}
          onStep={(step) => bench.look({ step })}
          onPress={(cell) => amend(edited(maze, cell, tool))}
        >
          <Choice
            label={t.tool}
            value={tool}
            options={TOOLS.map((name) => [name, t[name]] as const)}
            onChange={setTool}
          />
        </SearchView>
      ) : (
        <TooLarge />
      )}
    </Sheet>
  );
}

export function View({ query }: Address) {
  const bench = useWorkbench(MAZE, query);
  const { start, goal } = bench.solved?.answer.json.cases[bench.solved.viewpoint.case ?? 0] ?? {};
  const ends = start && goal ? t.ends(start, goal) : undefined;
  const options = (
    <>
      <Choice
        label={t.ask}
        value={bench.options.ask}
        options={MAZE.options.ask.map((name) => [name, name ? t[name] : shared.auto] as const)}
        onChange={(ask) => bench.enter(bench.text, { ask })}
      />
      <Choice
        label={t.open}
        value={bench.options.open}
        options={MAZE.options.open.map((digit) => [digit, digit || shared.auto] as const)}
        onChange={(open) => bench.enter(bench.text, { open })}
      />
      <Characters
        options={bench.options}
        advised={bench.fault?.remedies?.flatMap(({ options }) => Object.keys(options)) ?? []}
        onChange={(change) => bench.enter(bench.text, change)}
      />
    </>
  );
  return (
    <Bench bench={bench} title={t.title} lead={t.lead} options={options} ends={ends}>
      {(solved) => <Results solved={solved} bench={bench} />}
    </Bench>
  );
}
