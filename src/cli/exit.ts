/** A failed program, or input that we refuse. */
export const EXIT_FAILED = 1;
/** A wrong call, or a fault of ours. */
export const EXIT_TROUBLE = 2;

/** Ends the command with a message that says what to do, and no stack trace. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT_TROUBLE,
  ) {
    super(message);
  }
}
