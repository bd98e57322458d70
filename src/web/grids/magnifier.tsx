import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "./words.ts";

const LARGEST_SCALE = 1.9;
const TALLEST_PX = 620;
/** A picture beyond this, in its own units, has cells too small to aim at on a phone. */
const LARGE = 520;

/** Fits a picture to the room there is, and offers a large one at full size, to scroll about in. */
export function Magnifier(props: { width: number; height: number; children: ComponentChildren }) {
  const { width, height, children } = props;
  const [wanted, setWanted] = useState(false);
  const isLarge = Math.max(width, height) > LARGE;
  const fitted = `min(100%, ${width * Math.min(LARGEST_SCALE, TALLEST_PX / height)}px)`;
  return (
    <>
      <div class="magnifier" style={{ "--width": isLarge && wanted ? `${width}px` : fitted }}>
        {children}
      </div>
      {isLarge && (
        <button type="button" onClick={() => setWanted(!wanted)}>
          {wanted ? t.zoomOut : t.zoomIn}
        </button>
      )}
    </>
  );
}
