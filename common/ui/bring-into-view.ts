/** A `ref` for what a tap has just added. */
export const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: "nearest" });
