// Each tab has its own copy of the saves, so a forgotten one would write old runs over new ones.
// Therefore the tab that was opened last is the only one that plays.

const KEY = "cataclysm-tower/playing-tab";
const thisTab = crypto.getRandomValues(new Uint32Array(4)).join("-");
let hasClaimed = false;

/** Waits to be seen first, so that a link opened in the background interrupts no game. */
export async function claimSaves() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
  try {
    localStorage.setItem(KEY, thisTab);
    hasClaimed = true;
  } catch {
    // Where storage is forbidden, no tab saves anything.
  }
}

/** @returns {boolean} */
export function isSuperseded() {
  return hasClaimed && (localStorage.getItem(KEY) ?? thisTab) !== thisTab;
}

/** @param {() => void} action */
export function whenSuperseded(action) {
  // A page that comes back from the browser's history has missed its events.
  for (const type of ["storage", "pageshow", "focus"]) {
    addEventListener(type, () => isSuperseded() && action());
  }
  if (isSuperseded()) {
    action();
  }
}
