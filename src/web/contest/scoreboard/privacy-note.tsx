import type { Contest } from "../../../server/contests/schemas.ts";
import type { Scoreboard } from "../../../server/grades/schemas.ts";
import { Notice } from "../../ui/notice.tsx";
import { t } from "../words.ts";

/** Says why rows are missing, and tells an owner at a projector what players cannot see themselves. */
export function PrivacyNote({
  hidden,
  contest,
}: Pick<Scoreboard, "hidden"> & { contest: Contest }) {
  if (hidden === "others") return <Notice>{t.onlyYourRow}</Notice>;
  const isForOwner = contest.scoreboard === "owner";
  if (hidden) return <Notice>{isForOwner ? t.keptForOwner : t.keptForPlayers}</Notice>;
  return isForOwner ? <p class="aside">{t.onlyYouSee}</p> : null;
}
