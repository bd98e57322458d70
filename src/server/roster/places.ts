// What becomes of each student on a class list. The page shows this before the server acts on it.
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { comparable } from "../contests/names.ts";

export interface Student {
  name: string;
  studentId?: string | null;
}

/** With neither, the student is new. */
export interface Place<Player> {
  /** Who they are in the contest already. */
  player?: Player;
  fault?: Phrase;
}

const FAULTS_NAMED = 10;

const nameKey = ({ name }: Student) => comparable(name);
const numberKey = ({ studentId }: Student) => comparable(studentId ?? "");

function repeatsAmong(keys: readonly string[]): Set<string> {
  const seen = new Set<string>();
  return new Set(keys.filter((key) => key !== "" && seen.size === seen.add(key).size));
}

/** A player of the same name is the same student, unless their numbers differ. O(list + players). */
export function placesOf<Player extends Student>(
  list: readonly Student[],
  players: readonly Player[],
): Place<Player>[] {
  const byName = new Map(players.map((one) => [nameKey(one), one]));
  const byNumber = new Map(players.filter(numberKey).map((one) => [numberKey(one), one]));
  const repeatedNames = repeatsAmong(list.map(nameKey));
  const repeatedNumbers = repeatsAmong(list.map(numberKey));
  const fault = (en: string, ja: string) => ({ fault: { en, ja } });
  return list.map((student) => {
    const name = quote(student.name);
    const number = quote(student.studentId ?? "");
    const player = byName.get(nameKey(student));
    const holder = byNumber.get(numberKey(student));
    if (repeatedNames.has(nameKey(student))) {
      return fault(
        `${name} is listed more than once. Add something that tells them apart.`,
        `${name} が重複しています。区別できるように書き分けてください。`,
      );
    }
    if (repeatedNumbers.has(numberKey(student))) {
      return fault(
        `The number ${number} is listed more than once.`,
        `学籍番号 ${number} が重複しています。`,
      );
    }
    if (holder && holder !== player) {
      return fault(
        `The number ${number} belongs to ${quote(holder.name)} already.`,
        `学籍番号 ${number} はすでに ${quote(holder.name)} が使っています。`,
      );
    }
    if (player?.studentId && student.studentId && !holder) {
      return fault(
        `The name ${name} is taken, by the player with the number ${quote(player.studentId)}.`,
        `${name} という名前は、学籍番号 ${quote(player.studentId)} の参加者が使っています。`,
      );
    }
    return { player };
  });
}

export function placesRefusal(
  places: readonly Place<Student>[],
  playerCount: number,
  maxPlayers: number,
): Refusal | null {
  const faults = places.flatMap(({ fault }) => fault ?? []);
  if (faults.length > 0) {
    const said = (language: keyof Phrase) => {
      const sentences = [...new Set(faults.map((fault) => fault[language]))];
      return sentences.slice(0, FAULTS_NAMED).join(" ") + (sentences[FAULTS_NAMED] ? " …" : "");
    };
    return refuse(
      "name-taken",
      `Nobody was added. ${said("en")}`,
      `誰も追加していません。${said("ja")}`,
    );
  }
  const added = places.filter(({ player }) => !player).length;
  if (added === 0 || playerCount + added <= maxPlayers) return null;
  return refuse(
    "full",
    `The contest takes ${maxPlayers} players, and this list would make ${playerCount + added}. Raise the limit in its settings.`,
    `定員は${maxPlayers}人ですが、この名簿を追加すると${playerCount + added}人になります。設定で定員を増やしてください。`,
  );
}
