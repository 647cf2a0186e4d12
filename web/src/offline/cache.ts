/** The cache that the page and its service worker share. Each copy on a host has its own. */
export const CACHE = `spellable ${new URL(".", location.href).pathname}`;
