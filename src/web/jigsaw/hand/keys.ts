import { FLAT, shapeOf, sideFacing } from "../../../problems/jigsaw/puzzle.ts";
import { ARROWS, type Arrow, arrowOf } from "../../ui/arrows.ts";
import { placementOf } from "./arrangement.ts";
import type { Play } from "./use-play.ts";

/** The nearest piece or empty square that lies the arrow's way, on the board or off it. */
function nextStop(from: Element, { down, right }: Arrow): HTMLElement | undefined {
  const centre = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [fromX, fromY] = centre(from);
  const stops = Array.from(document.querySelectorAll<HTMLElement>(".grip, .vacancy"), (stop) => {
    const [x, y] = centre(stop);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return { stop, ahead, cost: ahead + 3 * aside };
  });
  return stops
    .filter(({ ahead }) => ahead > from.clientWidth / 2)
    .sort((a, b) => a.cost - b.cost)[0]?.stop;
}

function chooseSideFacing(play: Play, piece: number, arrow: Arrow): void {
  const side = sideFacing(placementOf(play.arrangement, piece), ARROWS.indexOf(arrow) + 1);
  if (shapeOf(play.session.pieces, piece, side) !== FLAT) play.chooseSide([piece, side]);
}

export function onTableKey(event: KeyboardEvent, play: Play): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as HTMLElement;
  const arrow = arrowOf(event);
  const key = event.key.toLowerCase();
  const piece = Number(target.dataset.piece) || play.held;
  if (key === "escape") play.letGo();
  else if (arrow && !event.shiftKey) nextStop(target, arrow)?.focus();
  else if (!piece) return;
  else if (arrow) chooseSideFacing(play, piece, arrow);
  else if (key === "r") play.turn(piece);
  else if (key === "delete" || key === "backspace") play.place(piece);
  else return;
  event.preventDefault();
}
