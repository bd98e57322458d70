import { expect, test } from "vitest";
import { readClassList, studentIn } from "../../src/web/contest/roster/class-list.ts";
import { sorted } from "../../src/web/contest/roster/order.ts";

function understood(text) {
  const { rows, roles, isUnclear } = readClassList(text);
  const students = rows
    .filter(({ isStudent }) => isStudent)
    .map(({ cells }) => studentIn(cells, roles))
    .map(({ name, studentId }) => (studentId ? `${studentId}=${name}` : name));
  return { students: students.join(" / "), isUnclear };
}

const ENGLISH = "007=Ada King / 10=Alan Turing";
const JAPANESE = "007=山田 太郎 / 10=佐藤 花子";

test.each([
  ['\ufeffsep=;\n"Name";"Student ID"\n"Ada King";"007"\n;\n"Alan Turing";"10"', ENGLISH],
  ['ID, Name\n="007", "Ada King"\n\'10, Alan Turing', ENGLISH],
  ["Last name,First name,E-mail,No.\nKing,Ada,a@b.c,007\nTuring,Alan,d@e.f,10", ENGLISH],
  ["Class 2-A\n\n\tNo\tName\n\t007\tAda King\n\tNo\tName\n\t10\tAlan Turing\n\tTotal\t2", ENGLISH],
  [
    "2年A組 名簿\n学籍番号\t氏　名\t氏名（カナ）\t組\n００７\t山田　太郎\tヤマダ\tA\n１０\t佐藤　花子\tサトウ\tA",
    JAPANESE,
  ],
  ["名,姓,せい,めい,出席番号\n太郎,山田,やまだ,たろう,007\n花子,佐藤,さとう,はなこ,10", JAPANESE],
  ["Ada King\nSmith, Jr.\nAlan Turing", "Ada King / Smith, Jr. / Alan Turing"],
  ["氏名\n山田 太郎\n計良 花子", "山田 太郎 / 計良 花子"],
  ["Ada", "Ada"],
  ["Last name,First name\nKing,Ada\nSum,Wai\nLi,Bo", "Ada King / Wai Sum / Bo Li"],
  ["姓,名,学籍番号\n計,良子,1\n山田,太郎,2", "1=計 良子 / 2=山田 太郎"],
  ["Ada King\nMaile Kealoha\nBo Li", "Ada King / Maile Kealoha / Bo Li"],
  ["山名 かな\nメイ\n佐藤 花子", "山名 かな / メイ / 佐藤 花子"],
  ["Kana\nIsmail\nAoi", "Kana / Ismail / Aoi"],
  ["かなこ\nきよみ\nあおい", "かなこ / きよみ / あおい"],
])("%j is clear", (text, students) => {
  expect(understood(text)).toEqual({ students, isUnclear: false });
});

test.each([
  ["007\t山田\t太郎\tやまだ\n10\t佐藤\t花子\tさとう", JAPANESE],
  ["007\t山田 太郎\tやまだ たろう\n10\t佐藤 花子\tさとう はなこ", JAPANESE],
  ["No.\t学籍番号\t氏名\n1\t007\t山田 太郎\n2\t10\t佐藤 花子", JAPANESE],
  ["007　山田　太郎\n10　佐藤　花子", JAPANESE],
  ["007\tAda King\t80\n10\tAlan Turing\t80", ENGLISH],
  ["Matrikel;Wer\n007;Ada King\n10;Alan Turing", ENGLISH],
  ["Spring term\n007,Ada King\n10,Alan Turing", ENGLISH],
  ["Name,Quiz\nAda King,007\nAlan Turing,10", ENGLISH],
  ["ID,Name\n007,King, Ada\n10,Alan Turing", "007=King, Ada / 10=Alan Turing"],
  ["007\tAda King\n10\tAlan Turing\n", ENGLISH],
  ["Ada King,007\r\nAlan Turing,10", ENGLISH],
  ["007\tAda King\ta@b.c\n10\tAlan Turing\td@e.f", ENGLISH],
  ["００７，山田 太郎\n１０，佐藤 花子", JAPANESE],
  ['1;King, Ada\n2;"Al ""T""\nTuring"', '1=King, Ada / 2=Al "T" Turing'],
  ["007\tIsmail\n10\tKana", "007=Ismail / 10=Kana"],
  ["1\tCount Basie\n2\tAda King", "1=Count Basie / 2=Ada King"],
  ["Name,ID\nKing, Ada,007\nAlan Turing,10", "007=King, Ada / 10=Alan Turing"],
  ["Name\nKing, Ada\nLi, Bo", "King, Ada / Li, Bo"],
  ["Name\nTeam 1\nTeam 2", "Team 1 / Team 2"],
  ["Ada King\t85\nBo Li\t70", "85=Ada King / 70=Bo Li"],
  ["Ada King\t2010-04-01\nBo Li\t2010-05-12", "Ada King / Bo Li"],
  ["1/4/2010\tAda King\t007\n12/5/2010\tAlan Turing\t10", ENGLISH],
  ["Name,ID\nAda,1\nSum,2\nBo,3", "1=Ada / 3=Bo"],
  ["Ada\nSum\nBo", "Ada / Bo"],
  ["Ada\nLast\nBo", "Bo"],
  ["ID,Name\n1,Ada\n2,Bo\nTotal,two", "1=Ada / 2=Bo / Total=two"],
  ["King, Ada\nTuring, Alan", "King Ada / Turing Alan"],
  ["Team 1\nTeam 2", "1=Team / 2=Team"],
  ["Spring\n\nAda\nAlan", "Spring / Ada / Alan"],
])("%j must be confirmed", (text, students) => {
  expect(understood(text)).toEqual({ students, isUnclear: true });
});

test("an open quotation mark is refused, and nothing is nobody", () => {
  expect(readClassList('1,"Ada\n2,Alan')).toBeNull();
  expect(readClassList(" \n\t\n").rows).toEqual([]);
});

test("players are sorted as a person would", () => {
  const players = [
    { name: "team 10", studentId: null, score: 5 },
    { name: "Team 2", studentId: "10", score: 70 },
    { name: "Émile", studentId: "007", score: 5 },
    { name: "ada", studentId: "２", score: 100 },
  ];
  const by = (order) => sorted(players, order, "en").map(({ name }) => name);
  expect(by("name")).toEqual(["ada", "Émile", "Team 2", "team 10"]);
  expect(by("number")).toEqual(["ada", "Émile", "Team 2", "team 10"]);
  expect(by("score")).toEqual(["ada", "Team 2", "team 10", "Émile"]);
  expect(by("joined")).toEqual(players.map(({ name }) => name));
});
