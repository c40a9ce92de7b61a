import type { ToJSON } from "@colyseus/schema";
import type { PartyState } from "./state.ts";

// What one screen knows, as plain data.

export type { Phase } from "./state.ts";

export type PartyView = ToJSON<PartyState>;
export type SeatView = PartyView["seats"][string];
export type Secret = NonNullable<SeatView["secret"]>;
export type ClueView = PartyView["clues"][number];
export type StrokeView = PartyView["strokes"][number];
export type BallotView = PartyView["ballots"][number];
export type AwardView = PartyView["awards"][number];
export type PackView = PartyView["packs"][number];
export type NoticeView = PartyView["notice"];
export type RemarkView = PartyView["inspector"][number];
export type AudienceView = PartyView["audience"];
export type Split = PartyView["split"];
export type NightView = PartyView["night"];
export type Points = SeatView["points"];
