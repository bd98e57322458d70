import type { ComponentChildren } from "preact";
import type { Contest } from "../../server/contests/schemas.ts";
import { addressOf } from "../ui/address.ts";
import { Heading } from "../ui/page.tsx";
import { Clock, spanOf } from "./clock.tsx";
import { pointsOf } from "./problems.tsx";
import { t } from "./words.ts";

export function ContestHeading(props: { contest: Contest; children?: ComponentChildren }) {
  const { id, title, problems } = props.contest;
  return (
    <Heading title={title} lead={t.terms(problems.length, pointsOf(problems))} rules="contests">
      <Clock contest={spanOf(problems)} />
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
