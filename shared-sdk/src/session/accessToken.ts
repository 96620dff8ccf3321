import { readCookie, writeCookie } from './cookies';

const COOKIE_NAME = 'access_token';
const LIFETIME_SECONDS = 86_400;

export function readAccessToken(): string | undefined {
  return readCookie(COOKIE_NAME);
}

export function storeAccessToken(token: string): void {
  writeCookie(COOKIE_NAME, token, LIFETIME_SECONDS);
}

export function clearAccessToken(): void {
  writeCookie(COOKIE_NAME);
}
