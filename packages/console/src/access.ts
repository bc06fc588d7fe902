import { randomBytes, timingSafeEqual } from "node:crypto";

const TICKET_MS = 60_000;

const newSecret = () => randomBytes(32).toString("base64url");

/** Who gets in. A cookie would be sent to every other server on this host too, so the token travels in a header. */
export class Access {
  readonly token = newSecret();
  readonly #tickets = new Map<string, string>();
  port = 0;

  /**
   * Whether a request is for this server by its own address, and from no other page.
   * Any other host name could be an attacker's, made to resolve to this machine (DNS rebinding).
   */
  isOwn(host: string | undefined, origin: string | undefined): boolean {
    const isOwnHost = host === `127.0.0.1:${this.port}` || host === `localhost:${this.port}`;
    return isOwnHost && (origin === undefined || origin === `http://${host}`);
  }

  admits(token = ""): boolean {
    const given = Buffer.from(token);
    const own = Buffer.from(this.token);
    return given.length === own.length && timingSafeEqual(given, own);
  }

  /** A secret that works once, for one purpose. It goes where the token must not: a command line or a frame's address. */
  issueTicket(purpose: string): string {
    const ticket = newSecret();
    this.#tickets.set(ticket, purpose);
    setTimeout(() => this.#tickets.delete(ticket), TICKET_MS).unref();
    return ticket;
  }

  redeem(ticket: string, purpose: string): boolean {
    if (this.#tickets.get(ticket) !== purpose) return false;
    this.#tickets.delete(ticket);
    return true;
  }
}
