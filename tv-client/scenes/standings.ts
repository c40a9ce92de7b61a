import { text } from "../../common/locales/text.ts";
import { pointColumns, raceHeadline, scoreBefore } from "../../common/present/race.ts";
import { areStandingsShowing, seatsOf, standings, type Standing } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { isCalm } from "../drawing/motion.ts";
import { CENTRE, DEPTH } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { confetti } from "../widgets/confetti.ts";
import { Header } from "../widgets/header.ts";
import { Lane, reachOf, runnerScale } from "../race/lane.ts";
import { Ledger, ledgerWidth, ROWS_HEIGHT, ROWS_TOP, type LedgerPlan } from "../race/ledger.ts";
import {
  CROWD_LANES,
  LEDGER_PAGE,
  MOST_COLUMNS,
  MOST_LANES,
  raceMoment,
  racePlan,
  type RaceMoment,
  type RacePlan,
} from "../race/clock.ts";
import { bank, FINISH, street } from "../race/street.ts";
import { Screen, type InspectorPlace } from "./shared/screen.ts";

const LEFT = 72;
const IN_THE_BANK: InspectorPlace = {
  figure: { left: 1590, top: 790, width: 250, height: 250 },
  bubble: { left: 1530, top: 596, width: 294, height: 192 },
};

/** In the order of the sofa, and then whoever has left. */
function inSeatOrder(view: PartyView, seats: Standing[]): Standing[] {
  const seated = seatsOf(view, view.seatOrder).flatMap(({ id }) => seats.filter((seat) => seat.id === id));
  return [...seated, ...seats.filter((seat) => !seated.includes(seat))];
}

/** After a case of a night: its points land column by column, and then everyone runs as far as they have earned. */
export default class Standings extends Screen {
  override readonly priority = 1;
  private header!: Header;
  private plan!: RacePlan;
  private headline!: string;
  private race!: { whole: Group; ledger: Ledger; lanes: Lane[]; leader: Lane | undefined };
  /** For a crowd: everyone, two ledgers to a page. */
  private pages!: Ledger[][];
  private last!: RaceMoment | null;

  shows(view: PartyView): boolean {
    return view.phase === "result" && areStandingsShowing(view);
  }

  override builtFrom(view: PartyView): unknown {
    const seats = standings(view).map(({ id, character, score, points, left }) => [id, character, score, points, left]);
    return [view.night.standingsAt, view.seatOrder, seats];
  }

  override inspectorPlace(view: PartyView): InspectorPlace | null {
    return view.night.over || standings(view).length > MOST_LANES ? null : IN_THE_BANK;
  }

  create(): void {
    const { view } = this;
    const ranking = standings(view);
    const isCrowd = ranking.length > MOST_LANES;
    const shared = {
      title: text.race.thisCase,
      columns: pointColumns(ranking, MOST_COLUMNS),
      excuseOf: ({ id, left, gained, bench }: Standing): string =>
        gained > 0
          ? ""
          : left
            ? text.left
            : view.lineup.includes(id)
              ? ""
              : bench
                ? text.classroom.bench
                : text.tvNight.newcomer,
    };
    this.header = new Header(this);
    this.plan = racePlan(view);
    this.headline = raceHeadline(view);
    this.last = null;

    const runners = inSeatOrder(view, isCrowd ? ranking.slice(0, CROWD_LANES) : ranking);
    const rowHeight = Math.min(200, Math.floor(ROWS_HEIGHT / runners.length));
    const title = isCrowd ? text.tvNight.topOf(runners.length) : shared.title;
    const columns = pointColumns(runners, MOST_COLUMNS);
    const width = ledgerWidth(runners, columns.length);
    street(this, runners.length, rowHeight);
    this.buildRace(
      { ...shared, title, columns, left: LEFT, width, rowHeight, seats: runners, hasTotals: false },
      ranking,
    );

    const everyone = isCrowd ? inSeatOrder(view, ranking) : [];
    this.pages = Array.from({ length: Math.ceil(everyone.length / LEDGER_PAGE) }, (_, page) => {
      const seats = everyone.slice(page * LEDGER_PAGE, (page + 1) * LEDGER_PAGE);
      const rows = Math.ceil(seats.length / 2);
      const size = { width: CENTRE - LEFT - 6, rowHeight: Math.min(140, Math.floor(ROWS_HEIGHT / rows)) };
      return [LEFT, CENTRE + 6].map(
        (left, side) =>
          new Ledger(this, {
            ...shared,
            ...size,
            left,
            seats: seats.slice(side * rows, (side + 1) * rows),
            hasTotals: true,
          }),
      );
    });
  }

  protected draw(_view: PartyView, before: PartyView | null): void {
    if (before && !this.shows(before)) play("folder");
    this.update();
  }

  override update(): void {
    const { night } = this.view;
    const elapsed = Math.max(0, this.now - night.standingsAt);
    const timed = raceMoment(this.plan, elapsed);
    const moment = isCalm() ? { ...timed, landed: timed.landed.map(() => 1), run: 1 } : timed;
    const { ledger, landed, run } = moment;
    const { whole, lanes, leader } = this.race;

    this.header.show({
      headline: run === 1 ? this.headline : text.tvNight.pointsAreIn,
      detail: night.over ? text.race.afterLast : text.night.afterCase(night.number, night.cases),
    });
    whole.setVisible(ledger === null);
    this.race.ledger.show(this.pages.length > 0 ? [] : landed, run === 1);
    for (const lane of lanes) lane.show(run, elapsed, leader?.runner.face.centre);
    this.pages.forEach((ledgers, page) =>
      ledgers.forEach((each) => each.setVisible(page === ledger).show(landed, run === 1)),
    );
    if (night.over && leader && run === 1 && this.last?.run !== 1) confetti(this, FINISH, 800);
    if (this.last) this.playCues(moment, this.last);
    this.last = moment;
  }

  private playCues({ landed, run }: RaceMoment, last: RaceMoment): void {
    const column = landed.findIndex((share, index) => share === 1 && last.landed[index] !== 1);
    if (run === 1 && last.run < 1) play(this.view.night.over ? "fanfare" : "rimshot");
    else if (run > 0 && last.run === 0) play("gallop");
    else if (column >= 0) play("coins", column / MOST_COLUMNS);
  }

  private buildRace(plan: LedgerPlan, ranking: Standing[]): void {
    const { view } = this;
    const { over, number, cases } = view.night;
    const { seats, rowHeight: height } = plan;
    const start = plan.left + plan.width;
    const zero = start + 96 * runnerScale(height);
    // The leader stops short of the line, and nearer to it with each case.
    const length = (FINISH - reachOf(height) - 10 - zero) * Math.min(1, 0.75 + (0.25 * number) / (cases - 1));
    const [best, bestBefore] = [Math.max(1, ranking[0]?.score ?? 0), Math.max(1, ...ranking.map(scoreBefore))];
    // The street begins a little behind the last runner, so that high scores do not bunch up.
    const least = Math.min(best - 1, 0.8 * Math.min(...seats.map(scoreBefore)));
    const xOf = (score: number): number => zero + (length * Math.max(0, score - least)) / (best - least);
    const layers: [Group, Group] = [group(this, 0, 0, []), group(this, 0, 0, [])];
    const lanes = seats.map((seat, index) => {
      const hasWon = over && seat.rank === 1 && seat.score > 0;
      const from = xOf(scoreBefore(seat));
      const to = hasWon ? FINISH + 120 : xOf(seat.score);
      const ledBefore = scoreBefore(seat) === bestBefore;
      return new Lane(
        this,
        { seat, top: ROWS_TOP + index * height, height, start, from, to, ledBefore, hasWon },
        layers,
      );
    });
    const ledger = new Ledger(this, plan);
    const winnersAt = seats.flatMap(({ rank }, index) => (over && rank === 1 ? ROWS_TOP + (index + 0.3) * height : []));
    const whole = group(this, 0, 0, [bank(this, view, winnersAt), ...layers, ledger]).setDepth(DEPTH.suspects);
    this.race = { whole, ledger, lanes, leader: lanes[seats.findIndex(({ rank, score }) => rank === 1 && score > 0)] };
  }
}
