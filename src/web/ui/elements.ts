import { type ComponentChild, h } from "preact";
import type { SvgNode } from "../../core/svg.ts";

/** A drawing's tree as elements, so that its text stays text. */
export function elementOf(node: SvgNode | string): ComponentChild {
  if (typeof node === "string") return node;
  return h(node.tag, node.attributes, node.children.map(elementOf));
}
