/** A caller's mistake. The call that throws it has changed nothing. */
export class GridpuzzleError extends Error {
  override name = "GridpuzzleError";
}

/** Text that is not a saved game, a pack or a board. */
export class ParseError extends GridpuzzleError {
  override name = "ParseError";
}
