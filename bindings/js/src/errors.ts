/** A caller's mistake. The call that throws it has changed nothing. */
export class GridpuzzleError extends Error {
  override name = "GridpuzzleError";
}

/** Text that is not a saved game. */
export class ParseError extends GridpuzzleError {
  override name = "ParseError";
}
