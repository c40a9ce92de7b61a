import NoSleep from "@zakj/no-sleep";

let noSleep: InstanceType<typeof NoSleep> | undefined;
/** Stands in for the wake lock, which a page on plain HTTP lacks. */
let video: HTMLVideoElement | null = null;
let isWanted = false;

function play(): void {
  // Refused until the page has had a key or a tap, and the next one tries again.
  if (isWanted && !document.hidden) video?.play().catch(() => undefined);
}

/**
 * The video lasts a second, and Safari sleeps through one that loops, so it has to be rewound. The library does that five
 * times a second, one seek upon another, which can freeze a page in WebKitGTK. Played slowly, it needs a tenth as many.
 */
function rewindSeldom(film: HTMLVideoElement): void {
  film.defaultPlaybackRate = film.playbackRate = 0.25;
  // Added before the library's listener, which waits for the video to load.
  film.addEventListener("timeupdate", (event) => {
    event.stopImmediatePropagation();
    if (film.currentTime > 0.6 && !film.seeking) film.currentTime = 0;
  });
  // A page that stalls misses the moment.
  film.addEventListener("ended", play);
}

function prepare(): InstanceType<typeof NoSleep> {
  const made = new NoSleep();
  video = document.querySelector("video");
  video?.setAttribute("aria-hidden", "true");
  if (video) rewindSeldom(video);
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
