// As much of OpenAPI 3.1 as Masume's own document uses.
import type { OperationId } from "../../../server/api.ts";
import type { Tag } from "../../../server/http/definition.ts";

interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  items?: Schema;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
  description?: string;
  example?: unknown;
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  operationId: OperationId;
  tags: Tag[];
  summary: string;
  description?: string;
  security?: Record<string, unknown>[];
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
  "x-warnings"?: string[];
}

export interface ApiDocument {
  info: { description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export type DocumentedRoute = Operation & { method: string; path: string };

export interface FieldRow {
  name: string;
  type: string;
  description?: string;
}

const LONGEST_LISTED_ENUM = 12;

/** The document's routes, with every reference replaced by what it names. */
export function routesOf({ paths, components }: ApiDocument): DocumentedRoute[] {
  const inline = (_key: string, value: Schema | null) =>
    value?.$ref ? components.schemas[value.$ref.split("/").at(-1) ?? ""] : value;
  const whole: ApiDocument["paths"] = JSON.parse(JSON.stringify(paths, inline));
  return Object.entries(whole).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, one]) => ({
      ...one,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export function typeText(schema: Schema): string {
  const { type = "any", enum: values, items, prefixItems, anyOf, minimum, maximum } = schema;
  if (anyOf) return anyOf.map(typeText).join(" | ");
  if (values && values.length <= LONGEST_LISTED_ENUM) return values.map(String).join(" | ");
  const nameOf = (one: string) => {
    if (one === "array" && prefixItems) return `[${prefixItems.map(typeText).join(", ")}]`;
    if (one === "array" && items) return `${typeText(items).replace(/^.* \| .*$/, "($&)")}[]`;
    const isBounded = minimum !== undefined && (maximum ?? Infinity) < Number.MAX_SAFE_INTEGER;
    return one === "integer" && isBounded ? `${minimum}…${maximum}` : one;
  };
  return [type].flat().map(nameOf).join(" | ");
}

/** Every field however deep, named like `cases[].rooms`. A `?` marks one that may be absent. */
export function fieldsOf(schema: Schema, prefix = ""): FieldRow[] {
  if (schema.items) return fieldsOf(schema.items, `${prefix}[]`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const name = prefix ? `${prefix}.${key}` : key;
    const mark = schema.required?.includes(key) ? "" : "?";
    const row = { name: name + mark, type: typeText(field), description: field.description };
    return [row, ...fieldsOf(field, name)];
  });
}

export function curlCommand({ method, path, requestBody, security = [] }: DocumentedRoute): string {
  const { "text/plain": text, "application/json": json } = requestBody?.content ?? {};
  const address = location.origin + path.replace(/\{(\w+)\}/g, (_, name) => name.toUpperCase());
  const words = ["curl", ...(method === "GET" ? [] : ["-X", method]), `'${address}'`];
  const needsToken = security.length > 0 && security.every((way) => Object.keys(way).length > 0);
  if (needsToken) words.push("-H 'Authorization: Bearer TOKEN'");
  if (text) words.push(`--data-binary '${text.schema.example}'`);
  else if (json) words.push(`-d '${JSON.stringify(json.schema.example)}'`);
  return words.join(" ");
}
