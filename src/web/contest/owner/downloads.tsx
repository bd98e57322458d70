import type { Client, Pass, Ranking } from "../../../client/client.ts";
import { api } from "../../ui/api.ts";
import { ownTimeZone, saveDownload } from "../../ui/files.ts";
import { useAction } from "../../ui/use-action.ts";
import { Refused } from "../refused.tsx";
import { t } from "./words.ts";

type Table = Parameters<Client["csv"]>[1];

/** A plain link cannot carry the owner's token, so the file is fetched first. */
export function Downloads(props: {
  pass: Pass;
  title: string;
  tables: readonly Table[];
  ranking?: Ranking;
}) {
  const { pass, title, tables, ranking } = props;
  const action = useAction();
  async function download(table: Table) {
    const text = await api().csv(pass, table, { ...ranking, timeZone: ownTimeZone() });
    saveDownload({ title, kind: table, ending: "csv" }, text, "text/csv");
  }
  return (
    <>
      {tables.map((table) => (
        <button key={table} type="button" onClick={() => action.run(() => download(table))}>
          {t[table]}
        </button>
      ))}
      <Refused error={action.error} />
    </>
  );
}
