// Playwright's own clock replaces timers and animation frames too, which settling watches. This one only moves the date.
import { SurfaceError } from "@yamkit/core";
import { z } from "zod";
import { quote } from "../../scene/quote.ts";

/** `2030-01-31`, `2030-01-31T09:00` or `2030-01-31T09:00:00.000+01:00`. */
const ISO_TIME = /^(?<date>[\d-]{10})(?<time>T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/;

/** A script that has a document's clock show `clock` at this moment, and run on from there. */
export function createClockScript(clock: string): string {
  const { date, time = "T00:00" } = ISO_TIME.exec(clock)?.groups ?? {};
  const start = `${date}${time}`;
  // Date.parse alone would take February 30.
  if (!z.iso.date().safeParse(date).success || Number.isNaN(Date.parse(start)))
    throw new SurfaceError(
      "INVALID_ARGUMENT",
      `clock must be an ISO time such as 2030-01-31T09:00:00Z, not ${quote(clock, 40)}.`,
    );
  // The page parses the time, so that one with no offset is in the page's own zone.
  return `{
    const RealDate = Date;
    const realNow = Date.now;
    const shift = Date.parse(${JSON.stringify(start)}) - ${Date.now()};
    const now = () => realNow() + shift;
    RealDate.now = now;
    globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
      apply: () => new RealDate(now()).toString(),
      construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [now()], kind),
    });

    const formats = Intl.DateTimeFormat.prototype;
    const { formatToParts } = formats;
    const getFormat = Object.getOwnPropertyDescriptor(formats, "format").get;
    formats.formatToParts = function (date = now()) { return formatToParts.call(this, date); };
    Object.defineProperty(formats, "format", { get() { return (date = now()) => getFormat.call(this)(date); } });

    if (globalThis.Temporal) {
      const { Now, Instant } = Temporal;
      Now.instant = () => Instant.fromEpochMilliseconds(now());
      Now.zonedDateTimeISO = (zone = Now.timeZoneId()) => Now.instant().toZonedDateTimeISO(zone);
      Now.plainDateTimeISO = (zone) => Now.zonedDateTimeISO(zone).toPlainDateTime();
      Now.plainDateISO = (zone) => Now.zonedDateTimeISO(zone).toPlainDate();
      Now.plainTimeISO = (zone) => Now.zonedDateTimeISO(zone).toPlainTime();
    }
  }`;
}
