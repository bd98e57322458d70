import envPaths from "env-paths";

export const CACHE_FOLDER = envPaths("masume", { suffix: "" }).cache;
