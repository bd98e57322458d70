import { useEffect, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { t } from "./words.ts";

const SLOWEST_TICK_MS = 600;
const FASTEST_TICK_MS = 50;
/** However many steps there are, playing them all takes about this long at most. */
const LONGEST_PLAY_MS = 15_000;

interface StepperProps {
  label: string;
  step: number;
  last: number;
  onStep: (step: number) => void;
}

/** A slider from 0 to `last`, with buttons to step and to play. */
export function Stepper({ label, step, last, onStep }: StepperProps) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step >= last) setPlaying(false);
    if (!playing || step >= last) return undefined;
    const pace = Math.min(LONGEST_PLAY_MS / last, SLOWEST_TICK_MS);
    const stride = Math.ceil(FASTEST_TICK_MS / pace);
    const timer = setTimeout(() => onStep(Math.min(step + stride, last)), pace * stride);
    return () => clearTimeout(timer);
  }, [playing, step, last]);

  const jump = (to: number) => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(to, last)));
  };
  const toggle = () => {
    if (step >= last) onStep(0);
    setPlaying(!playing);
  };
  return (
    <div class="stepper">
      <button
        type="button"
        class="primary"
        aria-label={playing ? t.pause : t.play}
        onClick={toggle}
      >
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <button type="button" aria-label={t.back} onClick={() => jump(step - 1)}>
        <Icon name="back" />
      </button>
      <button type="button" aria-label={t.forward} onClick={() => jump(step + 1)}>
        <Icon name="forward" />
      </button>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={step}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <span class="count">
        {step}/{last}
      </span>
    </div>
  );
}
