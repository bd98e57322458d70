import "./contest.css";
import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { Field } from "../ui/controls.tsx";

/** What is said beside a control. A fault stops its form, and a warning does not. */
export interface Remark {
  kind: "fault" | "warning";
  text: string;
}

export function RemarkText({ remark, id }: { remark?: Remark; id?: string }) {
  if (!remark) return null;
  return (
    <p id={id} class={`remark ${remark.kind}`} role={remark.kind === "fault" ? "alert" : "status"}>
      {remark.text}
    </p>
  );
}

type RemarkedFieldProps = Pick<
  InputHTMLAttributes,
  "min" | "step" | "max" | "maxLength" | "placeholder" | "disabled" | "autocomplete" | "required"
> & {
  label: string;
  kind?: "text" | "lines" | "number" | "date" | "datetime-local";
  value: string;
  remark?: Remark;
  onChange(value: string): void;
};

export function RemarkedField(props: RemarkedFieldProps) {
  const { label, kind = "text", remark, onChange, ...rest } = props;
  const id = useId();
  const shared = {
    ...rest,
    "aria-invalid": remark?.kind === "fault",
    "aria-describedby": remark && id,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="remarked">
      <Field label={label}>
        {kind === "lines" ? (
          <textarea rows={3} {...shared} />
        ) : (
          <input type={kind as "text"} {...shared} />
        )}
      </Field>
      <RemarkText remark={remark} id={id} />
    </div>
  );
}
