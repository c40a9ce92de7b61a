import type { ComponentChildren, JSX } from "preact";
import { partsOf } from "../../common/locales/emphasis.ts";

interface Props {
  headline: string;
  detail?: string;
  /** Stands beside the title. */
  children?: ComponentChildren;
}

export function Title({ headline, detail, children }: Props): JSX.Element {
  return (
    <div class="title">
      <div>
        <h1>{partsOf(headline).map((part, index) => (index % 2 === 1 ? <bdi class="lit">{part}</bdi> : part))}</h1>
        {detail && <p class="detail">{detail}</p>}
      </div>
      {children}
    </div>
  );
}
