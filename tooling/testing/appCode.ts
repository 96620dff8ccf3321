import { createHmac } from 'node:crypto';

const BASE_32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

/** RFC 6238 worked out here, so that the portal's library is not its own witness. */
export function appCode(key: string, time: number = Date.now()): string {
  const bits = [...key].map((letter) => BASE_32.indexOf(letter).toString(2).padStart(5, '0'));
  const bytes = Buffer.from((bits.join('').match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const digest = createHmac('sha1', bytes).update(step).digest();
  const number = digest.readUInt32BE(digest.readUInt8(19) % 16) & 0x7fffffff;
  return String(number % 1e6).padStart(6, '0');
}

/** The code after the present one, which setting up has used. */
export function nextAppCode(key: string): string {
  return appCode(key, Date.now() + 30_000);
}
