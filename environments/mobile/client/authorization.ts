import { unescape as percentDecode } from 'node:querystring';

/** The header that stands for the user and password of an address. */
export function authorizationOf({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  return { Authorization: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}` };
}
