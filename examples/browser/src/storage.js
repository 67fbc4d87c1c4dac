// localStorage, which a browser may forbid or fill. The game then goes on without it.

const prefix = "cardgolf.";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null removes the key.
 * @returns {boolean} Whether it worked.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Listens for another tab's writes to a key. @param {string} key @param {() => void} listener */
export function onOtherTab(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === prefix + key) listener();
  });
}
