import type { Settings } from "../../../common/protocol/settings.ts";
import type { PartyView, Secret } from "../../../common/protocol/view.ts";
import type { CardKind, Ending, Language, Role, Side } from "../../../common/protocol/vocabulary.ts";
import type { Match, Player } from "../match.ts";
import type { Stage } from "../stages.ts";

/** What the deal gives one player. */
export interface Part {
  side: Side;
  card: CardKind;
  role: Role;
}

export const CIVILIAN: Part = { side: "table", card: "word", role: "civilian" };

/** Everything that differs between the games. Nothing else asks which game it is in. */
export interface Game {
  minPlayers: number;
  maxPlayers: number;
  /** A mixed night leaves it out at a smaller table. */
  goodFrom: number;
  /** Where it starts from other values than the settings' own. */
  defaults: Partial<Settings>;
  /** What a match has, whatever the host chose. */
  insists?(chosen: Settings): Partial<Settings>;
  dealsTwin: boolean;
  /** The odd side at a table of this size. Everyone else is a civilian. */
  oddParts(players: number, settings: Settings): Part[];
  round: Stage[];
  hasRounds: boolean;
  /** Whether this player gets a guess when put out. */
  guesses(player: Player): boolean;
  secondTie: "impostors-win" | "chance";
  /** How the match has ended, asked when nothing is pending, and after someone leaves outside a reveal. */
  ending(match: Match): Ending | null;
  showsLeaversRole: boolean;
  /** What it adds, in every phase, to the view of the whole room and to the secret of a seat that reads this language. */
  view?(match: Match): Partial<PartyView>;
  secret?(match: Match, language: Language): Partial<Secret>;
}
