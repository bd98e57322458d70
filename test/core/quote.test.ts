import { expect, test } from "vitest";
import { clip, printable } from "../../src/core/quote.ts";
import { svg, svgText } from "../../src/core/svg.ts";

test("whatever could steer a terminal is spelled out, and other scripts are left alone", () => {
  expect(printable("マス\u001b[2J\u009b\u202e\n😀")).toBe("マス\\u001b[2J\\u009b\\u202e\\u000a😀");
});

test("clipping counts characters as a reader does, and is bounded", () => {
  expect(clip("😀😀😀", 3)).toBe("😀😀😀");
  expect(clip("がぎぐ".normalize("NFD"), 2)).toBe("がぎ…".normalize("NFD"));
  expect(clip(`a${"\u0301".repeat(1000)}`, 2)).toHaveLength(33);
});

test("text stays text in SVG", () => {
  expect(svgText(svg("text", { id: '"><' }, ["</text>&\u0000"]))).toBe(
    '<text id="&#34;&#62;&#60;">&#60;/text&#62;&#38;\ufffd</text>',
  );
});
