import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pictureUrl } from "../../common/art/pictures.ts";
import { mediumOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { PICTURES_PACK } from "../../common/protocol/vocabulary.ts";
import type { Viewer } from "../session.ts";

/** Whether the match may have been dealt a picture. Every card then has room for one, so that none stands out. */
export function hasPictures(view: PartyView): boolean {
  return { words: view.settings.packs.includes(PICTURES_PACK), lines: true, answers: false }[mediumOf(view)];
}

/** With no picture the disc holds a sign in its place. The word is always beside it, so a screen reader is told nothing. */
export function Picture({ name, sign }: { name?: string; sign?: string }): JSX.Element {
  return (
    <span class="picture" aria-hidden="true">
      {name ? <img src={pictureUrl(name)} alt="" decoding="sync" /> : sign}
    </span>
  );
}

/** Fetches the pictures of this phone's cards at the deal, and keeps them off the page, so that a held card is never empty. */
export function useCardPictures({ view, isLive }: Viewer): void {
  const names = Object.values(view.seats).flatMap(({ secret }) => secret?.picture || []);
  useEffect(() => {
    const images = names.map((name) => Object.assign(new Image(), { src: pictureUrl(name) }));
    // This also keeps them in memory until then.
    return () => images.forEach((image) => image.removeAttribute("src"));
  }, [names.join(), isLive]);
}
