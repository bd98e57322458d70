import type { ComponentChildren } from "preact";
import { withOwnTimes } from "../../client/own-times.ts";
import type { History } from "../../server/contests/player-schemas.ts";
import type { Contest } from "../../server/contests/schemas.ts";
import { addressOf } from "../ui/address.ts";
import { Heading } from "../ui/page.tsx";
import { Clock, spanOf } from "./clock.tsx";
import { pointsOf } from "./problems.tsx";
import { t } from "./words.ts";

export function ContestHeading(props: {
  contest: Contest;
  /** A player's, whose own due times the clock then follows. */
  history?: History;
  children?: ComponentChildren;
}) {
  const { id, title, problems } = props.contest;
  const own = problems.map((problem) =>
    withOwnTimes(
      problem,
      props.history?.problems.find((one) => one.id === problem.id),
    ),
  );
  const dues = props.history && own.flatMap(({ closesAt }) => closesAt ?? []);
  return (
    <Heading title={title} lead={t.terms(problems.length, pointsOf(problems))} rules="contests">
      <Clock contest={spanOf(own)} dues={dues} />
      <a class="button" href={addressOf("scoreboard", id)}>
        {t.scoreboard}
      </a>
      {props.children}
    </Heading>
  );
}

export function Description({ contest: { description } }: { contest: Contest }) {
  return description ? <p class="sheet description">{description}</p> : null;
}
