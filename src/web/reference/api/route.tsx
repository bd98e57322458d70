import { CopyLine } from "../../ui/copy.tsx";
import { Prose, Scroller, Table } from "../../ui/page.tsx";
import { t } from "../words.ts";
import {
  curlCommand,
  type DocumentedRoute,
  type FieldRow,
  fieldsOf,
  type Payload,
  typeText,
} from "./document.ts";

export function English({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p lang="en">
      <Prose text={text} />
    </p>
  );
}

function Fields({ label, rows }: { label: string; rows: FieldRow[] }) {
  if (rows.length === 0) return null;
  return (
    <Table label={label} columns={[t.name, t.type, t.meaning]}>
      {rows.map(({ name, type, description }) => (
        <tr key={name}>
          <th scope="row">
            <samp>{name}</samp>
          </th>
          <td>
            <samp>{type}</samp>
          </td>
          <td>
            <English text={description} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** Indented, but with each list of numbers on one line. */
function exampleText(example: unknown): string {
  if (typeof example === "string") return example;
  const indented = JSON.stringify(example, null, 2);
  return indented.replace(/\[[\d\s,[\]]*\]/g, (list) =>
    list.replace(/\s+/g, "").replaceAll(",", ", "),
  );
}

function PayloadView({ title, payload }: { title: string; payload: Payload }) {
  const formats = Object.entries(payload.content ?? {});
  return (
    <>
      <h3>
        {title} <span class="aside">{formats.map(([type]) => type).join(", ")}</span>
      </h3>
      <English text={payload.description} />
      <Fields label={title} rows={formats.flatMap(([, { schema }]) => fieldsOf(schema))} />
      <div class="fields">
        {formats
          .filter(([, { schema }]) => schema.example !== undefined)
          .map(([type, { schema }]) => (
            <Scroller key={type} label={`${t.example}: ${type}`} class="printout">
              <pre>{exampleText(schema.example)}</pre>
            </Scroller>
          ))}
      </div>
    </>
  );
}

function tokenNote({ security = [] }: DocumentedRoute): string | undefined {
  const holders = security.map((way) => Object.keys(way)[0] ?? "none").join(" or ");
  return {
    owner: t.owner,
    player: t.player,
    "player or owner": t.playerOrOwner,
    "owner or none": t.ownerOptional,
  }[holders];
}

export function RouteDetail({ route }: { route: DocumentedRoute }) {
  const [[status, reply], ...errors] = Object.entries(route.responses);
  const parameters = (route.parameters ?? []).map(({ name, required, schema, ...parameter }) => ({
    name: `${name}${required ? "" : "?"} (${parameter.in})`,
    type: typeText(schema),
    description: parameter.description ?? schema.description,
  }));
  const warnings = route["x-warnings"]?.map((code) => `\`${code}\``).join(", ");
  return (
    <div class="stack">
      <English text={route.description} />
      {tokenNote(route) && <p>{tokenNote(route)}</p>}
      {reply.content || status === "204" ? (
        <CopyLine label={t.curl} text={curlCommand(route)} />
      ) : null}
      <h3>{t.parameters}</h3>
      <Fields label={t.parameters} rows={parameters} />
      {route.requestBody && <PayloadView title={t.body} payload={route.requestBody} />}
      <PayloadView title={`${t.reply} ${status}`} payload={reply} />
      <h3>{t.errors}</h3>
      {errors.map(([code, { description }]) => (
        <English key={code} text={`${code}: ${description}`} />
      ))}
      {warnings && [<h3>{t.warnings}</h3>, <English text={warnings} />]}
    </div>
  );
}
