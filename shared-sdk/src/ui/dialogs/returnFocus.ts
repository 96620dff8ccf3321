/** The way back from the dialog that was opened from the page. One opened from it goes on there. */
let wayToPage: HTMLElement[] = [];

/** The focused control, then whatever around it can take the focus: its table, the page. */
export function readWayBack(): HTMLElement[] {
  const way: HTMLElement[] = [];
  let place = document.activeElement;
  while (place instanceof HTMLElement && place !== document.body) {
    way.push(place);
    place = place.parentElement?.closest('[tabindex]') ?? null;
  }
  if (document.querySelector('[role=dialog]')) return [...way, ...wayToPage];
  wayToPage = [...way, ...document.querySelectorAll('main')];
  return wayToPage;
}

function focusFirst(way: HTMLElement[]): void {
  for (const place of way) {
    if (document.activeElement !== document.body) return;
    place.focus({ preventScroll: true });
  }
}

/** Leaves alone a focus that has been put somewhere since. */
export function returnFocus(way: HTMLElement[]): void {
  focusFirst(way);
  const holder = document.activeElement;
  if (!way.some((place) => place === holder)) return;

  // A deleted row keeps its button until the list has reloaded.
  const watcher = new MutationObserver(() => {
    if (document.activeElement === holder) return;
    watcher.disconnect();
    if (!holder?.isConnected) focusFirst(way);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}
