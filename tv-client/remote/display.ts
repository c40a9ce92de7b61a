const CURSOR_MS = 2500;

/** Chromium before 71 has only the prefixed names. */
interface Prefixed {
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  webkitRequestFullscreen?(): void;
}

export function toggleFullScreen(): void {
  const page: Partial<Document> & Prefixed = document;
  const root: Partial<HTMLElement> & Prefixed = document.documentElement;
  const isFull = page.fullscreenElement ?? page.webkitFullscreenElement;
  const done = isFull
    ? (page.exitFullscreen?.() ?? page.webkitExitFullscreen?.())
    : (root.requestFullscreen?.() ?? root.webkitRequestFullscreen?.());
  Promise.resolve(done).catch(() => undefined);
}

export function hideIdleCursor(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stir = (): void => {
    document.body.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.add("idle"), CURSOR_MS);
  };
  addEventListener("mousemove", stir);
  stir();
}
