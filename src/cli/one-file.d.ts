/** Set by the build: whether this is the downloadable masume.mjs. */
declare const IS_ONE_FILE: boolean;
