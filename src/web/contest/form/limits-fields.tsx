import { LEAST_MEMORY_LIMIT, limitsOf, MEMORY_LIMIT } from "../../../judge/limits.ts";
import type { Manifest } from "../../../judge/manifest.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { RemarkedField } from "../remarked-field.tsx";
import type { LimitFields } from "./draft.ts";
import type { Remarks } from "./remarks.ts";
import { t } from "./words.ts";

interface LimitsFieldsProps {
  problem: Manifest;
  limits: LimitFields;
  remarks: Remarks<LimitFields>;
  onEdit(edit: Partial<LimitFields>): void;
}

/** The owner's limits for a built-in problem, over its usual ones. */
export function LimitsFields({ problem, limits, remarks, onEdit }: LimitsFieldsProps) {
  const field = (name: keyof LimitFields) => ({
    label: t[name],
    kind: "number" as const,
    value: limits[name],
    placeholder: String(limitsOf(problem)[name]),
    remark: remarks[name],
    onChange: (value: string) => onEdit({ [name]: value }),
  });
  const { minTimeLimit, maxTimeLimit } = CONTEST_LIMITS;
  return (
    <>
      <div class="fields settings">
        <RemarkedField {...field("timeLimit")} min={minTimeLimit} max={maxTimeLimit} step="any" />
        <RemarkedField {...field("memoryLimit")} min={LEAST_MEMORY_LIMIT} max={MEMORY_LIMIT} />
      </div>
      <p class="aside">{t.limitsNote}</p>
    </>
  );
}
