import { type Place, placeName } from "../../core/input-error.ts";
import { sizeName } from "../../core/wording.ts";
import { describeOptions } from "../../problems/paste/describe.ts";
import type { WhatWasRead } from "../../server/grids/shared.ts";
import { say } from "../ui/language.ts";
import { Notice } from "../ui/notice.tsx";
import type { Options, Remark } from "./subject.ts";
import { t } from "./words.ts";

/** A message that opens with a quotation of the text keeps it as it was written. */
const asSentence = (message: string) => message.replace(/^[a-z]/, (first) => first.toUpperCase());

interface RemarksProps {
  control?(option: string): string | undefined;
  remarks: Remark[];
  kind: "error" | "warning";
  stale: boolean;
  onPlace(place: Place): void;
  onChoose(options: Options): void;
}

/** Each with a button that selects its place, and one for each way of reading the text. */
export function Remarks({ control, remarks, kind, stale, onPlace, onChoose }: RemarksProps) {
  if (remarks.length === 0) return null;
  return (
    <div class="stack remarks" inert={stale}>
      {remarks.map(({ message, place, remedies = [] }) => (
        <Notice key={message} kind={kind}>
          <p>{asSentence(message)}</p>
          {remedies.map(({ when, options }) => {
            const unknown = Object.keys(options).find((name) => options[name] === null);
            return unknown ? (
              <p>{t.useControl(asSentence(when), control?.(unknown) ?? unknown)}</p>
            ) : (
              <button type="button" class="reading" onClick={() => onChoose(options as Options)}>
                {t.solveSo(when)}
              </button>
            );
          })}
          {place && (
            <button type="button" onClick={() => onPlace(place)}>
              {asSentence(say(placeName(place)))}
            </button>
          )}
        </Notice>
      ))}
    </div>
  );
}

/** `ends` says where a maze's are. `onForget` is given once a reading has been chosen. */
export function Reading(props: {
  read: WhatWasRead;
  index: number;
  ends?: string;
  onForget?(): void;
}) {
  const { grids, options } = props.read;
  const { empty, ...telling } = options;
  const size = sizeName(grids[Math.min(props.index, grids.length - 1)]);
  const details = [size, ...describeOptions(telling)].map(say);
  return (
    <p class="aside read">
      {t.readAs([...details, ...(props.ends ? [props.ends] : [])])}{" "}
      {props.onForget && (
        <button type="button" onClick={props.onForget}>
          {t.forgetReading}
        </button>
      )}
    </p>
  );
}
