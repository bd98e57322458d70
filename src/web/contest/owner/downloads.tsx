import type { Client, Pass, Ranking } from "../../../client/client.ts";
import { api } from "../../ui/api.ts";
import { saveFile } from "../../ui/files.ts";
import { useAction } from "../../ui/use-action.ts";
import { Refused } from "../refused.tsx";
import { t } from "./words.ts";

type Table = Parameters<Client["csv"]>[1];

/** A plain link cannot carry the owner's token, so the file is fetched first. */
export function Downloads(props: { pass: Pass; tables: readonly Table[]; ranking?: Ranking }) {
  const { pass, tables, ranking } = props;
  const action = useAction();
  async function download(table: Table) {
    saveFile(`masume-${table}.csv`, await api().csv(pass, table, ranking), "text/csv");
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
