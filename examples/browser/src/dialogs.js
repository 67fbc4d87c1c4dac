// Modal dialogs as promises.

/** @returns {HTMLDialogElement[]} */
export function openDialogs() {
  return [...document.querySelectorAll("dialog")].filter(({ open }) => open);
}

/** @param {HTMLDialogElement} dialog */
function closed(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/** Resolves once nothing covers the table. */
export async function uncovered() {
  while (openDialogs().length > 0) await closed(openDialogs()[0]);
}

/**
 * Shows a dialog from its top, and waits until it is closed.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value of the button that closed it, or "".
 */
export async function show(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  await closed(dialog);
  return dialog.returnValue;
}
