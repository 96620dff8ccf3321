const COOKIE_NAME = 'access_token';
const LIFETIME_SECONDS = 86_400;

function writeCookie(value: string, maxAgeSeconds: number): void {
  const secure = window.location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${COOKIE_NAME}=${value}; Max-Age=${maxAgeSeconds}; Path=/; SameSite=Lax${secure}`;
}

export function readAccessToken(): string | undefined {
  const prefix = `${COOKIE_NAME}=`;
  const cookie = document.cookie.split('; ').find((pair) => pair.startsWith(prefix));
  return cookie?.slice(prefix.length) || undefined;
}

export function storeAccessToken(token: string): void {
  writeCookie(token, LIFETIME_SECONDS);
}

export function clearAccessToken(): void {
  writeCookie('', 0);
}
