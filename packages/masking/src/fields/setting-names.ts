// "Pass" and "key" mean many things, so they name a secret only as settings spell them, and with a value to match.
import type { Guard } from "./field.ts";
import { GUARDS } from "./guards.ts";

/** `DB_PASS`, `smtp.pass`, `rootPw`. A bare `PASS` is the result of a test. */
const PASSWORD_NAME = /\w[_.-](?:pass|PASS|pw|PW)$|[a-z](?:Pass|Pw)$/;
const OTHER_PASS = /(?:boarding|season|day|first|second|last|render|tests?|proxy|fastcgi).?pass$/i;

/** `APP_KEY`, `AUTH_SALT`, and `AccountKey` in a connection string. */
const KEY_NAME = /^[A-Z][A-Z\d_]*_(?:KEY|SALT)$|^AccountKey$/;
const OTHER_KEY = /PUBLI|(?:CACHE|IDEMPOTENCY|PARTITION|SORT|PRIMARY|FOREIGN|OBJECT|ROW|SITE)_KEY$/;

/** Long, with a digit and a letter, and no path, URL or file's name. */
const GENERATED = /^(?![./~]|\w+:\/\/|.*\.[a-z]{2,4}$)(?=.*\d)(?=.*[A-Za-z])\S{16,}$/;

const KEY_GUARD: Guard = { test: (text) => GENERATED.test(text) && GUARDS.secret.test(text) };

/** What a value must look like to be a secret, if a name is that of such a setting. */
export function findSettingGuard(name: string): Guard | undefined {
  if (PASSWORD_NAME.test(name) && !OTHER_PASS.test(name)) return GUARDS.token;
  return KEY_NAME.test(name) && !OTHER_KEY.test(name) ? KEY_GUARD : undefined;
}
