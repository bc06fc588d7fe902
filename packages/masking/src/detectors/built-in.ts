import type { Detector } from "../span.ts";
import { addresses, postcodes } from "./address.ts";
import { ibans, routingNumbers } from "./bank.ts";
import { cards } from "./card.ts";
import { emails, encodedNames } from "./email.ts";
import { gate, HAS } from "./gate.ts";
import { ips } from "./ip.ts";
import {
  birthDates,
  homeCoordinates,
  labelledAccounts,
  labelledIds,
  labelledPasswords,
  labelledUsernames,
} from "./labelled.ts";
import { mentions } from "./mention.ts";
import { names } from "./name.ts";
import { nationalIds, ssns } from "./national-id.ts";
import { phones, unmistakablePhones } from "./phone.ts";
import { commandPasswords, credentials, keys, passwordHashes, privateKeys, urlKeys, urlPasswords } from "./secret.ts";

/** Those whose forms are so particular that they count even in an id. Of two equal matches, the earlier gives the kind. */
export const CERTAIN: readonly Detector[] = [
  gate(HAS.length | HAS.keyMark, keys),
  gate(HAS.space, credentials),
  gate(HAS.space | HAS.dash | HAS.length, privateKeys),
  gate(HAS.colon | HAS.atSign, urlPasswords),
  gate(HAS.colon | HAS.atSign | HAS.length, urlKeys),
  gate(HAS.dollar | HAS.length, passwordHashes),
  gate(HAS.atSign, emails),
  gate(HAS.length | HAS.longNumber, ibans),
  gate(HAS.digit | HAS.ipMark, ips),
];

/** Those that an id, a hash, a time or an amount could be mistaken for. */
export const LIKELY: readonly Detector[] = [
  gate(HAS.longNumber, cards),
  gate(HAS.longNumber, ssns),
  gate(HAS.longNumber, nationalIds),
  gate(HAS.digit | HAS.space, labelledIds),
  gate(HAS.digit | HAS.space, labelledAccounts),
  gate(HAS.longNumber | HAS.space, routingNumbers),
  gate(HAS.digit | HAS.space, birthDates),
  gate(HAS.longNumber | HAS.space, homeCoordinates),
  gate(HAS.space, labelledUsernames),
  gate(HAS.atSign, mentions),
  gate(HAS.atSign | HAS.space, encodedNames),
  gate(HAS.space, labelledPasswords),
  gate(HAS.space | HAS.length, commandPasswords),
  gate(HAS.longNumber, phones),
  gate(HAS.longNumber, unmistakablePhones),
  gate(HAS.digit | HAS.space, addresses),
  gate(HAS.digit | HAS.space, postcodes),
  names,
];
