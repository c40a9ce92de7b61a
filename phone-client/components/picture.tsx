import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pictureUrl } from "../../common/art/pictures.ts";
import type { Viewer } from "../session.ts";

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
