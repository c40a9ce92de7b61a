import type { ComponentChildren, JSX } from "preact";
import { bareHeadShapes, CAST, coatShapes, HEAD, headShapes, type Pose } from "../art/cast.ts";
import { headwear, shroudShapes, type Costume } from "../art/costumes.ts";
import type { Expression, Gaze } from "../art/expressions.ts";
import { eyeShapes } from "../art/eyes.ts";
import { PALETTE } from "../art/palette.ts";
import { LAMP, SWEAT } from "../art/props.ts";
import type { Shape } from "../art/shapes.ts";
import type { Character } from "../protocol/vocabulary.ts";

export function Shapes({ of, transform }: { of: Shape[]; transform?: string }): JSX.Element {
  return (
    <g transform={transform} stroke-linejoin="round" stroke-linecap="round">
      {of.map(({ d, fill = "none", stroke, width }) => (
        <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
}

interface Face {
  character: Character;
  expression?: Expression | undefined;
  gaze?: Gaze | undefined;
}

export function Avatar({ character, expression, gaze }: Face): JSX.Element {
  return (
    <svg class="avatar" viewBox="-5 -5 42 42" aria-hidden="true">
      <circle cx="16" cy="16" r="20" fill={CAST[character].coat} stroke={PALETTE.ink} stroke-width="2" />
      <Shapes of={headShapes(character, expression, gaze)} />
    </svg>
  );
}

interface Props extends Face {
  pose?: Pose;
  sweats?: boolean;
  costume?: Costume | undefined;
  /** A placard, a stamp or buttons, laid over the figure. */
  children?: ComponentChildren;
}

/** A suspect from the chest up, under the lamp. */
export function Spotlight({
  character,
  expression,
  gaze,
  pose = "standing",
  sweats,
  costume,
  children,
}: Props): JSX.Element {
  const usual = sweats ? "worried" : pose === "cheering" ? "happy" : "look";
  const worn = costume && headwear(character, costume);
  const clothes = costume === "ghost" ? shroudShapes(character) : coatShapes(character, pose);
  const headAt = `translate(${-HEAD.size / 2} ${-HEAD.aboveShoulders - HEAD.size / 2}) scale(${HEAD.size / HEAD.iconSize})`;
  return (
    <div class="spotlight">
      <svg viewBox="-190 -235 380 375" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <path d="M-36-200H36L180 140H-180Z" fill={PALETTE.amber} />
        <Shapes of={LAMP} transform="translate(0 -228) scale(0.75)" />
        <Shapes of={clothes} transform={`translate(0 ${CAST[character].shoulders})`} />
        <g class="head">
          <Shapes of={bareHeadShapes(character)} transform={headAt} />
          {worn && <Shapes of={worn.shapes} transform={`translate(${worn.x} ${worn.y}) scale(${worn.scale})`} />}
          <Shapes of={eyeShapes(character, expression ?? usual, gaze)} transform={headAt} />
        </g>
        {sweats && <Shapes of={SWEAT} transform="translate(100 -90) rotate(25)" />}
      </svg>
      {children}
    </div>
  );
}
