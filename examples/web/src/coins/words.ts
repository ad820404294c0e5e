// The coach's words. The counts and the conclusions are the library's.
import type { Step } from "gridpuzzle/coins";
import { counted } from "../common/words";
import type { CoinRound } from "./round";

const side = (inside: boolean): string => (inside ? "inside" : "outside");
const oddOrEven = (odd: boolean): string => (odd ? "odd" : "even");

export function taskOf({ choice }: CoinRound): string {
  return choice.part === "first" ? "Flip one coin" : "Find the key";
}

function reasoningOf(round: CoinRound, { region, heads, parity, keyBit, flipBit }: Step): string {
  const count = `${counted(heads, "head")} in ${round.trick.regionName(region)}: that is ${oddOrEven(parity)}.`;
  if (!round.mustFlip) return `${count} So the key is ${side(keyBit)}.`;
  const aim = `it must ${flipBit ? "become" : "stay"} ${oddOrEven(keyBit)}`;
  return `${count} The key is ${side(keyBit)}, so ${aim}: flip a coin ${side(flipBit)}.`;
}

/** The worked round says what a region and a dot are, and what to press. */
function guidanceOf(round: CoinRound, step: Step | undefined, open: number): [heading: string, text: string] {
  const next = open === 1 ? "One dot is left: choose that square, then Check." : "Press Next region.";
  if (round.seen.size === 0)
    return [
      "A region is an agreed half of the board.",
      `Your partner flipped a coin so that an odd number of heads (H) means “the key is in here”. ${next}`,
    ];
  const dots = open === 1 ? "" : "Green dots mark where it can still be. ";
  if (!step) return ["Where is the key?", dots + next];
  const heads = `It has ${counted(step.heads, "head")}. That is ${oddOrEven(step.parity)}, so the key is ${side(step.keyBit)}.`;
  const verdict = round.feedback ? "Not there. " : "";
  return [`${verdict}The purple region is ${round.trick.regionName(step.region)}.`, `${heads} ${dots}${next}`];
}

/** A heading and a sentence or two on how the round stands. `open` squares fit every region that has been shown. */
export function adviceOf(round: CoinRound, open: number): [heading: string, text: string] {
  const step = round.steps().find(({ bit }) => bit === round.shaded);
  if (round.isOver()) return ["Right!", step ? reasoningOf(round, step) : round.result().text];
  if (round.isWorked) return guidanceOf(round, step, open);

  const miscounted = round.feedback?.miscounted ?? [];
  const [verdict = "", ...corrections] = round.feedback?.message.split("\n") ?? [];
  const correction = corrections[miscounted.findIndex(({ bit }) => bit === round.shaded)];
  if (correction) return [`${verdict} Recount ${counted(miscounted.length, "region")}.`, correction];
  if (step)
    return [
      open === 1 ? "The dot marks the one square left." : `Dots mark the ${open} squares left.`,
      reasoningOf(round, step),
    ];

  const chosen = round.chosen === undefined ? undefined : `You chose ${round.placeOf(round.chosen)}.`;
  return round.mustFlip
    ? [
        chosen ?? "Choose a coin, then Check.",
        "Each striped button shades a region. After your flip, just those that hold the key must have an odd number of heads.",
      ]
    : [
        chosen ?? "Choose a square, then Check.",
        "Each striped button shades a region. The key lies in just those that have an odd number of heads.",
      ];
}
