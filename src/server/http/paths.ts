// Each stored route's method and path. They stand apart from the endpoints' schemas, so that the
// client can use them while the page loads no validator.

const SESSION = "/jigsaw/sessions/{id}";
const CONTEST = "/contests/{id}";
const PLAYER = `${CONTEST}/players/{player}` as const;
const SUBMISSION = `${PLAYER}/problems/{problem}/submissions/{number}` as const;
const GRADE = `${PLAYER}/problems/{problem}/grade` as const;
const FINAL_TEST = `${CONTEST}/final-test` as const;

export const ROUTES = {
  listProblems: ["get", "/problems"],
  getProblem: ["get", "/problems/{id}"],

  getSuite: ["get", "/jigsaw/suite"],
  createSession: ["post", "/jigsaw/sessions"],
  getSession: ["get", SESSION],
  askQuestions: ["post", `${SESSION}/queries`],
  giveAnswer: ["post", `${SESSION}/answer`],
  sendLines: ["post", `${SESSION}/lines`],
  openSessionSocket: ["get", `${SESSION}/socket`],
  forfeitSession: ["post", `${SESSION}/forfeit`],
  getReview: ["get", `${SESSION}/review`],

  createContest: ["post", "/contests"],
  getContest: ["get", CONTEST],
  changeContest: ["patch", CONTEST],
  deleteContest: ["delete", CONTEST],
  joinContest: ["post", `${CONTEST}/players`],
  listPlayers: ["get", `${CONTEST}/players`],
  getProgress: ["get", `${CONTEST}/players/me`],
  getHistory: ["get", `${PLAYER}/problems`],
  removePlayer: ["delete", PLAYER],
  replaceToken: ["post", `${PLAYER}/token`],
  setGrade: ["put", GRADE],
  clearGrade: ["delete", GRADE],

  startSubmission: ["put", SUBMISSION],
  postOutputs: ["post", `${SUBMISSION}/outputs`],
  getSubmission: ["get", SUBMISSION],
  openSubmissionSocket: ["get", "/submissions/{id}/socket"],

  getScoreboard: ["get", `${CONTEST}/scoreboard`],
  openScoreboardSocket: ["get", `${CONTEST}/socket`],
  rebuildScoreboard: ["post", `${CONTEST}/scoreboard/rebuild`],
  listResults: ["get", `${CONTEST}/results`],
  getGradebook: ["get", `${CONTEST}/gradebook`],
  listMistakes: ["get", `${CONTEST}/mistakes`],

  startFinalTest: ["post", FINAL_TEST],
  getFinalTest: ["get", FINAL_TEST],
  publishFinalTest: ["patch", FINAL_TEST],
  deleteFinalTest: ["delete", FINAL_TEST],
  postFinalResult: ["put", `${FINAL_TEST}/problems/{problem}/sources/{hash}`],
  acceptLiveScore: ["put", `${FINAL_TEST}/problems/{problem}/players/{player}`],
} as const;

export type RouteName = keyof typeof ROUTES;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
export type ParamsOf<Name extends RouteName> = Record<
  NamesIn<(typeof ROUTES)[Name][1]>,
  string | number
>;

/** The start of an endpoint's description. */
export function routeNamed<Name extends RouteName>(name: Name) {
  const [method, path] = ROUTES[name];
  return { name, method, path };
}

/** A route's path below the API's root, with its parameters filled in. */
export function pathOf<Name extends RouteName>(name: Name, params: ParamsOf<Name>): string {
  return ROUTES[name][1].replace(/\{(\w+)\}/g, (_, key: keyof ParamsOf<Name>) =>
    encodeURIComponent(params[key]),
  );
}
