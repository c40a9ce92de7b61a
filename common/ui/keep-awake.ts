import NoSleep from "@zakj/no-sleep";

let noSleep: InstanceType<typeof NoSleep> | undefined;
/** Stands in for the wake lock, which a page on plain HTTP lacks. */
let video: HTMLVideoElement | null = null;
let isWanted = false;

function play(): void {
  // Refused until the page has had a key or a tap, and the next one tries again.
  if (isWanted && !document.hidden) video?.play().catch(() => undefined);
}

function prepare(): InstanceType<typeof NoSleep> {
  const made = new NoSleep();
  video = document.querySelector("video");
  video?.setAttribute("aria-hidden", "true");
  // The library rewinds it just short of its end, which a page that stalls misses.
  video?.addEventListener("ended", play);
  document.addEventListener("visibilitychange", play);
  return made;
}

/** Keeps the screen on. Call it again on every key or tap, since a browser may allow it only then. */
export function keepAwake(): void {
  isWanted = true;
  noSleep ??= prepare();
  if (video) play();
  else if (!noSleep.enabled) void noSleep.enable();
}

export function letSleep(): void {
  isWanted = false;
  noSleep?.disable();
}
