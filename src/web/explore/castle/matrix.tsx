import { useMemo } from "preact/hooks";
import { tableText } from "../../../core/report.ts";
import type { Castle } from "../../../problems/castle/castle.ts";
import { wallMatrix } from "../../../problems/castle/matrix.ts";
import { CopyButton } from "../../ui/copy.tsx";
import { Scroller, Sheet } from "../../ui/page.tsx";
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

export function Matrix({ castle }: { castle: Castle }) {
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
