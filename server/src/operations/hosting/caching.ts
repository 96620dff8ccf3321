/** A file named after its content never changes. Manifests and the page are checked each time. */
export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';
export const CHECK_EACH_TIME = 'no-cache';
