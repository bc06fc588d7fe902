import { randomBytes, timingSafeEqual } from "node:crypto";

const TICKET_MS = 60_000;

const newSecret = () => randomBytes(32).toString("base64url");

/** Who gets in. A cookie would be sent to every other server on this host too, so the token travels in a header. */
export class Access {
  readonly token = newSecret();
  readonly #tickets = new Map<string, string>();
  port = 0;

  /** Whether a request is for this server by its own address, and from no other page. A name could be rebound. */
  isOwn(host: string | undefined, origin: string | undefined): boolean {
    return (
      (host === `127.0.0.1:${this.port}` || host === `localhost:${this.port}`) &&
      (origin === undefined || origin === `http://${host}`)
    );
  }

  admits(token = ""): boolean {
    const [given, own] = [Buffer.from(token), Buffer.from(this.token)];
    return given.length === own.length && timingSafeEqual(given, own);
  }

  /** A secret that is good for one thing, once, for where the token must not go: a command line or a frame's address. */
  ticketFor(purpose: string): string {
    const ticket = newSecret();
    this.#tickets.set(ticket, purpose);
    setTimeout(() => this.#tickets.delete(ticket), TICKET_MS).unref();
    return ticket;
  }

  redeem(ticket: string, purpose: string): boolean {
    return this.#tickets.get(ticket) === purpose && this.#tickets.delete(ticket);
  }
}
