import "../reference.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { API_ROOT, OPENAPI_PATH } from "../../../server/http/links.ts";
import { type Address, addressOf, rewriteAddress } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { Field } from "../../ui/controls.tsx";
import { Loaded } from "../../ui/notice.tsx";
import { Heading, Sheet } from "../../ui/page.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { t } from "../words.ts";
import { type ApiDocument, type DocumentedRoute, routesOf } from "./document.ts";
import { English, RouteDetail } from "./route.tsx";
import { routeSummary } from "./summaries.ts";

function Entry({ route, linked }: { route: DocumentedRoute; linked: boolean }) {
  const { method, path, operationId, summary } = route;
  const [open, setOpen] = useState(linked);
  return (
    <details
      class="route"
      open={open}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        rewriteAddress(currentTarget.open ? addressOf("api", operationId) : addressOf("api"));
      }}
    >
      <summary>
        <b class={method}>{method}</b> <samp>{path.replace(API_ROOT, "")}</samp>{" "}
        <span>{routeSummary(operationId, summary)}</span>
      </summary>
      {open && <RouteDetail route={route} />}
    </details>
  );
}

function Reference({ source, linked }: { source: ApiDocument; linked?: string }) {
  const [filter, setFilter] = useState("");
  const routes = useMemo(() => routesOf(source), [source]).filter((route) =>
    `${route.method} ${route.path} ${routeSummary(route.operationId, route.summary)}`
      .toLowerCase()
      .includes(filter.trim().toLowerCase()),
  );
  useEffect(() => document.querySelector(".route[open]")?.scrollIntoView(), []);
  return (
    <>
      <div class="sheet">
        <English text={source.info.description.split("\n\n").slice(1).join(" ")} />
        <p>
          <code>{location.origin + API_ROOT}</code>
        </p>
        <Field label={t.filter}>
          <input type="search" onInput={(event) => setFilter(event.currentTarget.value)} />
        </Field>
      </div>
      {routes.length === 0 && <p class="empty">{t.noMatch}</p>}
      {Array.from(new Set(routes.map(({ tags }) => tags[0])), (tag) => (
        <Sheet key={tag} title={routeSummary(tag, tag)}>
          <div>
            {routes
              .filter(({ tags }) => tags[0] === tag)
              .map((route) => (
                <Entry
                  key={route.operationId}
                  route={route}
                  linked={route.operationId === linked}
                />
              ))}
          </div>
        </Sheet>
      ))}
    </>
  );
}

export function View({ parts: [linked] }: Address) {
  const load = useLoad(() => api().requester.json<ApiDocument>("get", OPENAPI_PATH), []);
  return (
    <>
      <Heading title={t.api} lead={t.apiLead}>
        <a class="button" href={API_ROOT + OPENAPI_PATH}>
          {t.document}
        </a>
      </Heading>
      <Loaded load={load}>{(source) => <Reference source={source} linked={linked} />}</Loaded>
    </>
  );
}
