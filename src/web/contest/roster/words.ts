import { words } from "../../ui/language.ts";

const students = (count: number) => `${count} ${count === 1 ? "student" : "students"}`;

export const t = words({
  addClass: { en: "Add a class", ja: "名簿から追加する" },
  classList: { en: "Class list", ja: "名簿" },
  pasteNote: {
    en: "Copy the rows from a spreadsheet and paste them here, with or without student numbers. Each new student gets a personal link. Other columns are not sent to the server.",
    ja: "表計算ソフトの名簿をコピーして貼り付けてください。学籍番号はなくてもかまいません。新しい生徒には、1人ずつ専用のリンクを発行します。名前と番号以外の列はサーバーに送りません。",
  },
  example: {
    en: "ID\tName\n007\tAda Lovelace\n008\tAlan Turing",
    ja: "学籍番号\t氏名\n007\t山田 太郎\n008\t佐藤 花子",
  },
  openQuote: {
    en: 'A cell begins with a quotation mark (") that is never closed. Close it, or delete it.',
    ja: '引用符（"）で始まったまま閉じていないセルがあります。閉じるか、削除してください。',
  },
  tooLong: (rows: number, most: number) => ({
    en: `This list has ${rows} rows, and a contest takes at most ${most} players.`,
    ja: `この名簿は${rows}行あります。1つのコンテストに参加できるのは${most}人までです。`,
  }),
  understood: { en: "What was understood", ja: "読み取った内容" },
  unclear: {
    en: "This list can be read in more than one way. Say above each column what it holds, and tick only the students' rows. Columns with the same choice are joined.",
    ja: "この名簿は、読み取り方が1つに決まりません。各列の上で内容を選び、生徒の行だけにチェックを付けてください。同じ内容を選んだ列は、つなげて使います。",
  },
  confirm: { en: "The names and numbers above are right", ja: "上の名前と番号で間違いありません" },
  column: (place: number) => ({ en: `Column ${place}`, ja: `${place}列目` }),
  unused: { en: "Not used", ja: "使わない" },
  number: { en: "Student number", ja: "学籍番号" },
  name: { en: "Name", ja: "名前" },
  family: { en: "Family name", ja: "姓" },
  given: { en: "Given name", ja: "名" },
  take: { en: "Use", ja: "対象" },
  takeRow: (row: string) => ({ en: `Use the row ${row}`, ja: `「${row}」の行を対象にする` }),
  outcome: { en: "Result", ja: "結果" },
  isNew: { en: "New", ja: "新規" },
  isNewButLike: (name: string) => ({
    en: `New. If this is the player ${name}, rename that player first.`,
    ja: `新規（参加済みの「${name}」と同じ人なら、先にその名前を変更してください）`,
  }),
  isHere: { en: "Already a player", ja: "参加済み" },
  gainsNumber: {
    en: "Already a player, and gets this number",
    ja: "参加済み（この番号を登録します）",
  },
  leftOut: { en: "Left out", ja: "対象外" },
  noName: { en: "There is no name.", ja: "名前がありません。" },
  longName: (most: number) => ({
    en: `A name may have ${most} characters.`,
    ja: `名前は${most}文字までです。`,
  }),
  longNumber: (most: number) => ({
    en: `A number may have ${most} characters.`,
    ja: `学籍番号は${most}文字までです。`,
  }),
  shortened: {
    en: "The spreadsheet has shortened this number. Show all its digits there, and copy again.",
    ja: "表計算ソフトが番号を省略しています。すべての桁を表示してから、コピーし直してください。",
  },
  damaged: {
    en: "It has characters that cannot be shown.",
    ja: "表示できない文字が含まれています。",
  },
  faults: (count: number) => ({
    en: `${count} ${count === 1 ? "row needs" : "rows need"} a change, as marked in red. Edit the list, choose other columns, or untick the row.`,
    ja: `赤で示した${count}行に問題があります。名簿を直すか、列を選び直すか、その行のチェックを外してください。`,
  }),
  tally: (added: number, present: number, leftOut: number) => ({
    en: `New: ${added}. Already players: ${present}. Rows left out: ${leftOut}.`,
    ja: `新規 ${added}人、参加済み ${present}人、対象外 ${leftOut}行`,
  }),
  add: (count: number) => ({ en: `Add ${students(count)}`, ja: `${count}人を追加する` }),
  saveNumbers: { en: "Save the numbers", ja: "学籍番号を登録する" },
  renew: (count: number) => ({
    en: `Make new links for the ${count} already here`,
    ja: `参加済みの${count}人のリンクを再発行する`,
  }),
  renewQuestion: {
    en: "The links that these players have now will stop working, and they will be signed out. Their results are kept.",
    ja: "この参加者たちが今使っているリンクは無効になり、新しいリンクから入り直すことになります。成績は残ります。",
  },
  adding: { en: "Adding…", ja: "追加しています…" },
  unanswered: {
    en: "The server has not confirmed the list. Send it again to get the links: nobody is added twice.",
    ja: "名簿を追加できたか確認できていません。もう一度送るとリンクを受け取れます。二重に追加されることはありません。",
  },
  sendAgain: { en: "Send it again", ja: "もう一度送る" },
  links: (count: number) => ({
    en: `Personal links for ${students(count)}`,
    ja: `専用リンク（${count}人分）`,
  }),
  keptFor: (hours: number) => ({
    en: `Print or save these now: the server cannot show them again. They stay in this tab until you close it, for ${hours} hours at most. Whoever has a link can submit as that student.`,
    ja: `今のうちに印刷か保存をしてください。サーバーからは再表示できません。リンクはこのタブを閉じるまで、最長${hours}時間だけ残ります。リンクを知っている人は、その生徒として提出できます。`,
  }),
  notKept: {
    en: "Print or save these now. This browser's storage is blocked or full, so a reload loses them.",
    ja: "今すぐ印刷か保存をしてください。このブラウザーには保存できないため、再読み込みすると消えます。",
  },
  print: { en: "Print the slips", ja: "配布用に印刷する" },
  saveLinks: { en: "Save the links (CSV)", ja: "リンクを保存（CSV）" },
  forget: { en: "Clear from this computer", ja: "このパソコンから消す" },
  forgetQuestion: {
    en: "The links keep working, but cannot be shown here again. Have you printed or saved them?",
    ja: "リンクは引き続き使えますが、ここには二度と表示できません。印刷か保存は済みましたか？",
  },
  ownQr: (name: string) => ({
    en: `QR code of the personal link for ${name}`,
    ja: `${name} 専用リンクの QR コード`,
  }),
  onSlip: {
    en: "This link is yours alone. Keep it, and show it to nobody.",
    ja: "あなた専用のリンクです。人に見せず、なくさないようにしてください。",
  },
  everyone: (count: number) => ({
    en: `Names and numbers (${count})`,
    ja: `名前と学籍番号（${count}人）`,
  }),
  numberNote: { en: "Only you see student numbers.", ja: "学籍番号は主催者にだけ表示されます。" },
  edit: { en: "Edit", ja: "編集" },
  editWhom: (name: string) => ({ en: `Edit ${name}`, ja: `${name} を編集` }),
  save: { en: "Save", ja: "保存する" },
});
