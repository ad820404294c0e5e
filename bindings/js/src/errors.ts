/**
 * A caller's mistake. The call that throws it has changed nothing. Nothing is cast silently: a fraction, a tile past 16
 * bits and an unknown option are all mistakes.
 */
export class GridpuzzleError extends Error {
  override name = "GridpuzzleError";
}

/** Text that is not a saved game, a pack or a board, or is damaged. */
export class ParseError extends GridpuzzleError {
  override name = "ParseError";
}
