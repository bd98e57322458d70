import { ApiError } from "../../client/requester.ts";
import { Field } from "../ui/controls.tsx";
import { words } from "../ui/language.ts";
import { Stored, useStored } from "../ui/storage.ts";

const t = words({ label: { en: "The server's upload key", ja: "サーバーのアップロードキー" } });

export const uploadKey = new Stored("uploadKey", (found) =>
  typeof found === "string" ? found : "",
);

/** Shows nothing unless `error` is the server asking for it. */
export function UploadKeyField({ error }: { error: unknown }) {
  const key = useStored(uploadKey);
  if (!(error instanceof ApiError) || error.problem.cause !== "upload-key") return null;
  return (
    <Field label={t.label}>
      <input
        value={key}
        autocomplete="off"
        onInput={({ currentTarget }) => uploadKey.write(currentTarget.value)}
      />
    </Field>
  );
}
