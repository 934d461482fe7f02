// Each tab has its own copy of the saves, so a forgotten one would write old runs over new ones.
// Therefore the tab that was opened last is the only one that plays.

const KEY = "cataclysm-tower/playing-tab";
const thisTab = crypto.getRandomValues(new Uint32Array(4)).join("-");
let hasClaimed = false;
/** It carries the claim where localStorage is full. A frozen tab misses it, and reads that. */
const channel = new BroadcastChannel(KEY);
let hasHeardOfNewer = false;

/** Waits to be seen first, so that a link opened in the background interrupts no game. */
export async function claimSaves() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
  channel.postMessage(thisTab);
  channel.addEventListener("message", () => (hasHeardOfNewer = true));
  try {
    localStorage.setItem(KEY, thisTab);
    hasClaimed = true;
  } catch {
    // Then only the channel tells.
  }
}

/** @returns {boolean} */
export function isSuperseded() {
  return hasHeardOfNewer || (hasClaimed && (localStorage.getItem(KEY) ?? thisTab) !== thisTab);
}

/** @param {() => void} action */
export function whenSuperseded(action) {
  channel.addEventListener("message", action);
  // A page that comes back from the browser's history has missed its events.
  for (const type of ["storage", "pageshow", "focus"]) {
    addEventListener(type, () => isSuperseded() && action());
  }
  if (isSuperseded()) {
    action();
  }
}
