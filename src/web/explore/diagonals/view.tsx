import "./diagonals.css";
import type { Address } from "../../ui/address.ts";
import { Choice } from "../../ui/controls.tsx";
import { Bench } from "../bench.tsx";
import { useWorkbench } from "../use-workbench.ts";
import { t as shared } from "../words.ts";
import { Explorer } from "./explorer.tsx";
import { DIAGONALS, type DiagonalsChoices } from "./subject.ts";
import { t } from "./words.ts";

export function View({ query }: Address) {
  const bench = useWorkbench(DIAGONALS, query);
  const { direction, split, header } = bench.options;
  const change = (choice: Partial<DiagonalsChoices>) => bench.enter(bench.text, choice);
  const options = (
    <>
      <Choice
        label={t.direction}
        value={direction}
        options={DIAGONALS.options.direction.map((name) => [name, t[name]] as const)}
        onChange={(direction) => change({ direction })}
      />
      <Choice
        label={t.split}
        value={split}
        options={[
          ["", shared.auto],
          ["characters", t.characters],
          ["values", t.values],
        ]}
        onChange={(split) => change({ split })}
      />
      <Choice
        label={t.header}
        value={header}
        options={[
          ["", shared.auto],
          ["true", t.isSize],
          ["false", t.isRow],
        ]}
        onChange={(header) => change({ header })}
      />
    </>
  );
  return (
    <Bench bench={bench} title={t.title} lead={t.lead} options={options}>
      {(solved) => (
        <Explorer
          grid={solved.answer.grids[0]}
          direction={solved.options.direction}
          picks={solved.viewpoint.picks}
          onPicks={(picks) => bench.look({ picks })}
        />
      )}
    </Bench>
  );
}
