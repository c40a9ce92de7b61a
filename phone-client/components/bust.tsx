import type { JSX } from "preact";
import { CAST, coatShapes, HEAD, headShapes, type Pose } from "../../common/art/cast.ts";
import type { Expression } from "../../common/art/expressions.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { Shapes } from "../../common/ui/figure.tsx";

const HEAD_AT = `translate(${-HEAD.size / 2} ${-HEAD.aboveShoulders - HEAD.size / 2}) scale(${HEAD.size / HEAD.iconSize})`;

interface Props {
  character: Character;
  expression: Expression;
  pose?: Pose;
}

/** A suspect with their neck at (0, 0), inside an SVG that cuts them off at the chest. */
export function Bust({ character, expression, pose = "standing" }: Props): JSX.Element {
  return (
    <>
      <Shapes of={coatShapes(character, pose)} transform={`translate(0 ${CAST[character].shoulders})`} />
      <Shapes of={headShapes(character, expression)} transform={HEAD_AT} />
    </>
  );
}
