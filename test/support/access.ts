import { AxeBuilder } from "@axe-core/playwright";

export const SMALLEST = { width: 320, height: 568 };

/** Run in a phone of the smallest size, with less motion. Gives its faults. */
export const MEASURE = `(() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...scope.querySelectorAll("*")].filter((element) => element.checkVisibility() && !element.closest("svg, .for-readers"));
  const describe = (element) => element.outerHTML.slice(0, 90);
  const targets = shown.filter((element) => element.matches("button, a, input, select, summary, textarea"));
  return [
    ...targets.filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 48).map((target) => "small target: " + describe(target)),
    ...shown.filter((element) => element.getBoundingClientRect().right > 324).map((element) => "spills: " + describe(element)),
    ...document.getAnimations().map((animation) => "moves: " + describe(animation.effect.target)),
  ];
})()`;

export async function axeFaults(page) {
  // The builder sends all of axe each time, which takes longer than the check.
  const { violations } = (await page.evaluate("Boolean(window.axe)"))
    ? await page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) => ({ violations }))`)
    : await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 90)}`));
}
