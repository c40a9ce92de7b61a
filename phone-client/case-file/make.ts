import type { PartyView } from "../../common/protocol/view.ts";
import { contentsOf, describe } from "./contents.ts";
import { heightOf } from "./layout.ts";
import { pictureOf } from "./paint.ts";

export interface Picture {
  src: string;
  alt: string;
  fileName: string;
  height: number;
}

export async function makeCaseFile(view: PartyView, language: string): Promise<Picture> {
  // The phone's own way of writing a date, if it is set to this language.
  const tag = navigator.languages.find((each) => each.split("-")[0] === language) ?? language;
  const contents = contentsOf(view, Date.now(), tag);
  const fileName = `odd-word-out-${contents.date.toLowerCase().replace(/[^\p{L}\d]+/gu, "-")}.png`;
  return { src: await pictureOf(contents), alt: describe(contents), fileName, height: heightOf(contents) };
}
