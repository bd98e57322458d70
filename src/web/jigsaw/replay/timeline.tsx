import type { Review } from "../../../server/sessions/schemas.ts";
import { Icon } from "../../ui/icon.tsx";

export type Wasted = ReadonlyMap<number, Review["notes"][number]["kind"]>;

const PAGE = 100;

interface TimelineProps {
  replies: boolean[];
  wasted: Wasted;
  step: number;
  onStep(step: number): void;
}

/** A square for each question near the current one. The slider is its twin for a keyboard. */
export function Timeline({ replies, wasted, step, onStep }: TimelineProps) {
  const first = Math.floor(Math.max(Math.min(step, replies.length) - 1, 0) / PAGE) * PAGE;
  return (
    <div class="timeline" aria-hidden="true">
      {replies.slice(first, first + PAGE).map((joined, index) => {
        const [number, reply] = [first + index + 1, joined ? "yes" : "no"] as const;
        return (
          <button
            key={number}
            type="button"
            tabIndex={-1}
            title={String(number)}
            class={`${reply} ${wasted.has(number) ? "wasted" : ""}`}
            aria-current={number === step}
            onClick={() => onStep(number)}
          >
            <Icon name={reply} />
          </button>
        );
      })}
    </div>
  );
}
