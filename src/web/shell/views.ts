import type { FunctionComponent } from "preact";
import * as castle from "../explore/castle/view.tsx";
import type { Address } from "../ui/address.ts";

export const SECTIONS = [
  "castle",
  "maze",
  "diagonals",
  "jigsaw",
  "problems",
  "contests",
  "rules",
  "api",
] as const;
export type Section = (typeof SECTIONS)[number];

export interface ViewRoute {
  section: Section;
  /** How many parts its address must have after the view's name. */
  needs?: number;
  load(parts: string[]): Promise<{ View: FunctionComponent<Address> }>;
}

/** Only the front view comes with the page. */
const VIEW_ROUTES: Record<string, ViewRoute> = {
  castle: { section: "castle", load: async () => castle },
  maze: { section: "maze", load: () => import("../explore/maze/view.tsx") },
  diagonals: { section: "diagonals", load: () => import("../explore/diagonals/view.tsx") },
  jigsaw: { section: "jigsaw", load: () => import("../jigsaw/hand/view.tsx") },
  replay: { section: "jigsaw", needs: 1, load: () => import("../jigsaw/replay/view.tsx") },
  problems: {
    section: "problems",
    async load([problem, contest]) {
      if (!problem) return import("../course/list.tsx");
      const builtIn = await import("../problem/view.tsx");
      return contest && !(await builtIn.isBuiltIn(problem, contest))
        ? import("../problem/uploaded/view.tsx")
        : builtIn;
    },
  },
  lessons: { section: "problems", needs: 1, load: () => import("../course/lesson.tsx") },
  contests: { section: "contests", load: () => import("../contest/home.tsx") },
  join: { section: "contests", needs: 2, load: () => import("../contest/join.tsx") },
  player: { section: "contests", needs: 1, load: () => import("../contest/player/view.tsx") },
  manage: { section: "contests", needs: 1, load: () => import("../contest/owner/view.tsx") },
  scoreboard: {
    section: "contests",
    needs: 1,
    load: () => import("../contest/scoreboard/view.tsx"),
  },
  rules: { section: "rules", load: () => import("../reference/rules/view.tsx") },
  api: { section: "api", load: () => import("../reference/api/view.tsx") },
};

export function routeOf({ view, parts }: Address): ViewRoute | undefined {
  const route = Object.hasOwn(VIEW_ROUTES, view) ? VIEW_ROUTES[view] : undefined;
  return parts.length >= (route?.needs ?? 0) ? route : undefined;
}
