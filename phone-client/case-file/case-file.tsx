import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Button } from "../components/button.tsx";
import { language } from "../language.ts";
import "./case-file.css";
import type { Picture } from "./make.ts";

/** Plain HTTP has no Web Share or clipboard. An image can be held to save it, and a link downloads it. */
function Shown({ src, alt, fileName, height }: Picture): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    figure.current?.focus({ preventScroll: true });
    figure.current?.scrollIntoView({ block: "start" });
  }, []);
  return (
    <figure ref={figure} class="case-file" tabIndex={-1}>
      <figcaption>
        <a class="button primary" href={src} download={fileName}>
          {text.caseFile.download}
        </a>
        <p>{text.caseFile.holdToSave}</p>
      </figcaption>
      <img src={src} alt={alt} width="1080" height={height} />
    </figure>
  );
}

/** At the podium, a picture of the evening to keep. */
export function CaseFile({ view }: { view: PartyView }): JSX.Element {
  const [state, setState] = useState<Picture | "offered" | "drawing" | "failed">("offered");
  async function draw(): Promise<void> {
    if (state === "drawing") return;
    setState("drawing");
    const making = import("./make.ts").then(({ makeCaseFile }) => makeCaseFile(view, language.value ?? "en"));
    setState(await making.catch(() => "failed" as const));
  }
  if (typeof state === "object") return <Shown {...state} />;
  return (
    <div class="case-file">
      <Button meaning="case-file" onTap={draw}>
        {state === "drawing" ? text.caseFile.drawing : text.caseFile.make}
      </Button>
      {state === "failed" && <p role="alert">{text.caseFile.failed}</p>}
    </div>
  );
}
