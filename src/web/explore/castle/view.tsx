import "./castle.css";
import { useMemo } from "preact/hooks";
import { tableText } from "../../../core/report.ts";
import type { Castle } from "../../../problems/castle/castle.ts";
import { DIALECT_NAMES, type Dialect } from "../../../problems/castle/dialects.ts";
import { wallMatrix } from "../../../problems/castle/matrix.ts";
import type { CastleReply } from "../../../server/grids/castle.ts";
import { Offers } from "../../course/offers.tsx";
import type { Address } from "../../ui/address.ts";
import { Choice } from "../../ui/controls.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { Figures, Scroller, Sheet } from "../../ui/page.tsx";
import { Bench, caseOnShow, TooLarge } from "../bench.tsx";
import { type Solved, useWorkbench, type Workbench } from "../use-workbench.ts";
import { FloorPlan } from "./floor-plan.tsx";
import { amended, CASTLE, type CastleChoices, castlesText } from "./subject.ts";
import { t } from "./words.ts";

/** The judges' largest castle. Beyond it, an element for each number would slow the page. */
const MAX_SHADED_CELLS = 2500;

function shaded(matrix: number[][]) {
  return matrix.map((row, i) => [
    row.map((value, j) => {
      if (value !== 0) return <b>{value} </b>;
      return i % 2 && j % 2 ? <mark>0 </mark> : <span>0 </span>;
    }),
    "\n",
  ]);
}

function Matrix({ castle }: { castle: Castle }) {
  const [text, shown] = useMemo(() => {
    const matrix = wallMatrix(castle);
    const plain = tableText(matrix);
    return [plain, castle.walls.length > MAX_SHADED_CELLS ? plain : shaded(matrix)] as const;
  }, [castle]);
  return (
    <Sheet title={t.matrix} tools={<CopyButton text={text} />}>
      <Scroller label={t.matrix} class="matrix">
        <pre>{shown}</pre>
      </Scroller>
      <p class="aside">{t.matrixNote}</p>
    </Sheet>
  );
}

function Results(props: {
  solved: Solved<CastleChoices, Castle, CastleReply>;
  bench: Workbench<CastleChoices, Castle, CastleReply>;
}) {
  const { solved, bench } = props;
  const { index, figures, grid: castle, picker } = caseOnShow(solved, bench.look);
  const { rooms, largest, bestWall: wall } = figures;
  const amend = (next: Castle) => bench.amend(index, next, (from) => amended(from, index, next));
  return (
    <>
      <Sheet title={t.plan} tools={picker}>
        <Figures
          items={[
            [t.rooms, rooms],
            [t.largest, largest],
            [t.bestWall, wall ? `${wall.row} ${wall.col} ${wall.side}` : "–"],
            [t.merged, wall?.merged ?? "–"],
          ]}
        />
        {castle ? <FloorPlan castle={castle} onChange={amend} /> : <TooLarge />}
      </Sheet>
      {castle && <Matrix castle={castle} />}
    </>
  );
}

export function View({ query }: Address) {
  const bench = useWorkbench(CASTLE, query);
  const { dialect } = bench.options;

  // A text written exactly as one judge writes it is rewritten for the next.
  function changeJudge(next: Dialect) {
    const castles = bench.solved?.answer.grids ?? [];
    const isExact = castlesText(castles, dialect) === bench.text;
    bench.enter(isExact ? castlesText(castles, next) : bench.text, { dialect: next });
  }

  const options = (
    <>
      <Choice
        label={t.judge}
        value={dialect}
        options={DIALECT_NAMES.map((name) => [name, name.toUpperCase()] as const)}
        onChange={changeJudge}
      />
      <p class="aside">{t[dialect]}</p>
    </>
  );
  return (
    <Bench bench={bench} title={t.title} lead={t.lead} options={options} offers={<Offers />}>
      {(solved) => <Results solved={solved} bench={bench} />}
    </Bench>
  );
}
