const CONFIRMATION_MS = 1500;

/** @type {NodeListOf<HTMLButtonElement>} */
const copyButtons = document.querySelectorAll("[data-copy]");
for (const button of copyButtons) {
  button.hidden = !navigator.clipboard;
  button.onclick = async () => {
    await navigator.clipboard.writeText(button.dataset.copy ?? "");
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), CONFIRMATION_MS);
  };
}
