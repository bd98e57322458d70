// Rewrites a program so that it reports on its loops, its recursion and, in C++, its containers.
import type { StarterLanguage } from "../../problem.ts";
import {
  all,
  callsItself,
  inserting,
  is,
  isCalled,
  isPlain,
  LOOPS,
  type Node,
  type Parsed,
  type Splice,
  sibling,
  spliced,
  variablesIn,
} from "../syntax.ts";
import { PRELUDES } from "./preludes.ts";

/** As many as the preludes have room for. */
const MOST_WATCHED = 4;
const TAKES_AN_ITEM = /^(front|back|top|pop|pop_back|pop_front)$/;

/** A loop, or a function's call of itself. */
export interface Site {
  line: number;
  /** A `counted` loop has a counter or goes through a list, and may well be long. */
  kind: "call" | "counted" | "open";
  /** The variables in a loop's condition. */
  watched: string[];
}

/** A use of a container, by an index or else by a method. */
export interface Access {
  line: number;
  container: string;
  index?: string;
  method?: string;
}

export interface Instrumented {
  text: string;
  /** How many lines now stand before the first of a C++ source. */
  offset: number;
  sites: Site[];
  accesses: Access[];
}

function bodyOf(loop: Node): Node {
  const { children } = loop;
  if (is(loop, "DoStatement")) return children[1];
  return children.find((child) => is(child, "Body")) ?? children[children.length - 1];
}

function watchedIn(loop: Node): string[] {
  const head = loop.children.filter((child) => child !== bodyOf(loop) && !is(child, "Body"));
  const tests = is(loop, "WhileStatement", "DoStatement")
    ? head
    : head
        .flatMap((child) => (is(child, "ForSpec") ? child.children : child))
        .filter((child) => is(child, "BinaryExpression") && sibling(child, -1)?.name !== "in");
  const variables = tests
    .flatMap(variablesIn)
    .filter((variable) => !isCalled(variable) && !is(variable.parent, "ScopedIdentifier"));
  return [...new Set(variables.map(({ text }) => text))].slice(0, MOST_WATCHED);
}

function loopHooks(
  { language, text: source }: Parsed,
  loop: Node,
  at: number,
  watched: string[],
): Splice[] {
  const body = bodyOf(loop);
  if (language === "python") {
    const first = body.children[1] ?? body;
    const indentOf = ({ from, column }: Node) => `\n${source.slice(from - column, from)}`;
    const end = first.line === body.line ? "; " : indentOf(first);
    return [
      inserting(loop.from, `masume.enter(${at})${indentOf(loop)}`),
      inserting(first.from, `masume.turn(${[at, ...watched]})${end}`),
    ];
  }
  const scope = language === "cpp" ? "masume::" : "masume.";
  const values = watched.map((name) => (language === "cpp" ? `masume::look(${name}, 0)` : name));
  // With an `else`, neither takes one that belongs to the program.
  return [
    inserting(loop.from, `if (${scope}enter(${at})) {} else `),
    inserting(body.from, ` if (${scope}turn(${[at, ...values]})) {} else `),
  ];
}

/** Each is closed after the call. In JavaScript, one that began with a bracket would join the line above. */
const CALL_HOOKS: Record<StarterLanguage, (at: number) => string> = {
  cpp: (at) => `(masume::call(${at}), `,
  javascript: (at) => `masume.second(masume.turn(${at}), `,
  python: (at) => `(masume.turn(${at}) or `,
};

function accessesIn(root: Node): { access: Access; hooks(at: number): Splice[] }[] {
  const indexed = (container: Node, index: Node, takesEnd: string) => ({
    access: { line: index.line, container: container.text, index: index.text },
    hooks: (at: number) => [
      inserting(index.from, `MASUME_INDEX(${at}, (${container.text}), ${takesEnd}, `),
      inserting(index.to, ")"),
    ],
  });
  const subscripts = all(root, "SubscriptExpression").flatMap((node) => {
    const [container, , index] = node.children;
    // `&v[n]` may be the end of a range.
    const takesEnd = is(node.parent, "PointerExpression")
      ? "true"
      : `masume::ended(${container.text}, 0)`;
    const canCheck = index && !index.text.startsWith("{") && isPlain(container);
    return canCheck ? indexed(container, index, takesEnd) : [];
  });
  const methods = all(root, "CallExpression").flatMap((call) => {
    const [callee, list] = call.children;
    const [container, name] = callee.children;
    if (!is(callee, "FieldExpression") || !isPlain(container)) return [];
    // A program may catch what `at` throws.
    if (name.text === "at" && list.children.length === 3 && !/\btry\b/.test(root.text))
      return indexed(container, list.children[1], "false");
    if (!TAKES_AN_ITEM.test(name.text)) return [];
    return {
      access: { line: call.line, container: container.text, method: name.text },
      hooks: (at: number) => [
        inserting(call.from, `(masume::take(${at}, masume::look(${container.text}, 0)), `),
        inserting(call.to, ")"),
      ],
    };
  });
  return [...subscripts, ...methods];
}

export function instrumented(parsed: Parsed, mostCalls: number): Instrumented {
  const { language, text, root } = parsed;
  const sites: Site[] = [];
  const splices: Splice[] = [];
  for (const loop of all(root, ...LOOPS)) {
    const watched = watchedIn(loop);
    splices.push(...loopHooks(parsed, loop, sites.length, watched));
    const isOpen = !loop.name.startsWith("For") || /^for\s*\([^;]*;[^;]*;\s*\)/.test(loop.text);
    sites.push({ line: loop.line, kind: isOpen ? "open" : "counted", watched });
  }
  for (const call of all(root, "CallExpression").filter(callsItself)) {
    splices.push(inserting(call.from, CALL_HOOKS[language](sites.length)), inserting(call.to, ")"));
    sites.push({ line: call.line, kind: "call", watched: [] });
  }
  const accesses = language === "cpp" ? accessesIn(root) : [];
  splices.push(...accesses.flatMap(({ hooks }, at) => hooks(at)));
  const prelude = PRELUDES[language]
    .replace("SITES", String(sites.length))
    .replace("MOST_CALLS", String(mostCalls));
  return {
    text: prelude + spliced(text, splices),
    offset: prelude.split("\n").length - 1,
    sites,
    accesses: accesses.map(({ access }) => access),
  };
}
