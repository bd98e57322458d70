import "../reference.css";
import { findProblem, PROBLEMS } from "../../../problems/catalogue.ts";
import { Paragraphs, Statement } from "../../problem/statement.tsx";
import { type Address, addressOf, withQuery } from "../../ui/address.ts";
import { say, words } from "../../ui/language.ts";
import { Heading, Tabs } from "../../ui/page.tsx";
import { OTHER_PROBLEMS, TOPICS, type Topic } from "./topics.ts";

const t = words({
  rules: { en: "Rules", ja: "ルール" },
  topics: { en: "Topics", ja: "項目" },
  variants: { en: "Problems of this topic", ja: "この項目の問題" },
  tryIt: { en: "Try it", ja: "やってみる" },
  solve: { en: "Write a program", ja: "プログラムで解く" },
});

/** `name` is a topic's or a problem's. */
function topicOf(name: string): Topic {
  const named = TOPICS.find(({ view }) => view === name.split("-")[0]);
  return named ?? (findProblem(name) ? OTHER_PROBLEMS : TOPICS[0]);
}

export function View({ parts: [wanted = ""] }: Address) {
  const topic = topicOf(wanted);
  const variants = PROBLEMS.filter(({ id }) => topicOf(id) === topic);
  const problem = findProblem(wanted) ?? findProblem(topic.view) ?? variants.at(0);
  const options = problem && topic.options?.[problem.id];
  return (
    <div class="stack rules">
      <Heading title={t.rules}>
        {topic !== OTHER_PROBLEMS && (
          <a class="button" href={withQuery(addressOf(topic.view), options ?? {})}>
            {t.tryIt}
          </a>
        )}
        {problem && (
          <a class="button" href={addressOf("problems", problem.id)}>
            {t.solve}
          </a>
        )}
      </Heading>
      <Tabs
        label={t.topics}
        current={topic.view}
        tabs={TOPICS.map(({ view, title }) => [view, say(title)])}
        linkTo={(view) => addressOf("rules", view)}
      />
      {variants.length > 1 && (
        <nav class="row" aria-label={t.variants}>
          {variants.map(({ id, title }) => (
            <a
              key={id}
              class={id === problem?.id ? "button primary" : "button"}
              href={addressOf("rules", id)}
              aria-current={id === problem?.id && "page"}
            >
              {say(title)}
            </a>
          ))}
        </nav>
      )}
      {problem && <Statement problem={problem} />}
      {topic.notes.length > 0 && (
        <article class="sheet">
          {topic.notes.map(({ heading, paragraphs }) => [
            <h2>{say(heading)}</h2>,
            <Paragraphs texts={paragraphs} />,
          ])}
        </article>
      )}
    </div>
  );
}
