import "./shell.css";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { UnreachableError } from "../../client/requester.ts";
import { type Address, address } from "../ui/address.ts";
import { language } from "../ui/language.ts";
import { Loading, Trouble } from "../ui/notice.tsx";
import { Heading } from "../ui/page.tsx";
import { useStore } from "../ui/store.ts";
import { useLoad } from "../ui/use-load.ts";
import { Masthead } from "./masthead.tsx";
import { routeOf, type ViewRoute } from "./views.ts";
import { t } from "./words.ts";

function Visit({ route, at }: { route: ViewRoute; at: Address }) {
  const load = () =>
    route.load(at.parts).catch((cause) => {
      throw new UnreachableError(location.origin, cause);
    });
  const { value: loaded, error } = useLoad(load, []);
  const [crash] = useErrorBoundary((fault) => reportError(fault));
  // A browser remembers that an import failed, so only a reload tries it again.
  if (error ?? crash) return <Trouble error={error ?? crash} retry={() => location.reload()} />;
  return loaded ? <loaded.View {...at} /> : <Loading />;
}

export function App() {
  const at = useStore(address);
  const lang = useStore(language);
  const main = useRef<HTMLElement>(null);
  const route = routeOf(at);

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  useLayoutEffect(() => {
    if (at.visit === 0) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [at]);

  return (
    <>
      <Masthead current={route?.section} onSkip={() => main.current?.focus()} />
      <main ref={main} tabIndex={-1}>
        {route ? (
          <Visit key={at.visit} route={route} at={at} />
        ) : (
          <Heading title={t.lost} lead={t.lostLead} />
        )}
      </main>
    </>
  );
}
