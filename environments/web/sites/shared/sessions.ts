import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';

const COOKIE = 'sid';

export interface Session {
  /** Shown once, on the next page. */
  flash: string | null;
}

/** The open sessions of a site's one account. */
export class Sessions {
  readonly #byToken = new Map<string, Session>();
  #issued = 0;

  get anyOpen(): boolean {
    return this.#byToken.size > 0;
  }

  open(): { name: string; value: string } {
    this.#issued += 1;
    const token = `fake-session-${this.#issued}`;
    this.#byToken.set(token, { flash: null });
    return { name: COOKIE, value: token };
  }

  of(context: Context): Session | undefined {
    return this.#byToken.get(getCookie(context, COOKIE) ?? '');
  }

  signIn(context: Context): void {
    if (!this.of(context)) setCookie(context, COOKIE, this.open().value, { httpOnly: true, sameSite: 'Lax' });
  }

  signOut(context: Context): void {
    this.#byToken.delete(deleteCookie(context, COOKIE) ?? '');
  }
}
