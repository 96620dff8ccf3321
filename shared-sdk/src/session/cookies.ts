export function readCookie(name: string): string | undefined {
  const prefix = `${name}=`;
  const cookie = document.cookie.split('; ').find((pair) => pair.startsWith(prefix));
  try {
    return decodeURIComponent(cookie?.slice(prefix.length) ?? '') || undefined;
  } catch {
    // Another site on this host may have left a cookie of the same name.
    return undefined;
  }
}

/** Without a value, it removes the cookie. */
export function writeCookie(name: string, value = '', lifeSeconds = 0): void {
  const secure = window.location.protocol === 'https:' ? '; Secure' : '';
  const attributes = `Max-Age=${value ? lifeSeconds : 0}; Path=/; SameSite=Lax${secure}`;
  document.cookie = `${name}=${encodeURIComponent(value)}; ${attributes}`;
}
