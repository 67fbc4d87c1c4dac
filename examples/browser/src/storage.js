// localStorage, which a browser may forbid or fill. The game then goes on without it.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`cardgolf.${key}`);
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
    if (value === null) localStorage.removeItem(`cardgolf.${key}`);
    else localStorage.setItem(`cardgolf.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
