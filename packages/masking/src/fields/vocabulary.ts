import type { BuiltInKind } from "../span.ts";
import { setOf } from "../words.ts";

/** Words for people, which make a `name` under or after them a person's. */
export const PEOPLE =
  setOf(`customer client user person people member contact employee staff author committer owner assignee
  reviewer reporter requester creator sender recipient receiver payer payee buyer seller guest patient doctor student teacher
  driver passenger traveler traveller applicant candidate subscriber holder cardholder beneficiary manager attendee participant
  individual tenant spouse guardian signer pusher lead billing shipping profile`);

/** Words for things, whose `name` is nobody's. */
export const THINGS =
  setOf(`product item repository repo project package app application label tag category file folder branch
  workflow job step run check release team group organization org company brand plan price coupon license event service role
  model sku channel board template task bucket table column field host domain metadata container namespace environment
  playlist album track book movie city country currency language bank store`);

/** Fields that only people have, which make a `name` beside them a person's. */
export const OF_PEOPLE =
  /^(?:email|emailaddress|phone|phonenumber|mobile|firstname|lastname|surname|dob|birth(?:date|day)|dateofbirth|age|gender|ssn|username|avatar(?:url)?|salary|jobtitle)$/;

/** Fields that mostly things have. */
export const OF_THINGS = /^(?:sku|price|unitprice|stock|defaultbranch|version|isbn|openinghours)$/;

/** Last words of fields that hold ids, hashes, times, amounts and codes. */
export const NEUTRAL =
  setOf(`id ids sku uuid guid sha hash digest checksum etag ref key at date time timestamp created updated
  expires count total amount price quantity size version status state type kind code country currency locale cursor
  label primary verified format scope length enabled required`);

/** Names of fields by kind, without case or separators. They match the end of a name: `billingEmail` is an email. */
export const FIELD_NAMES: readonly (readonly [BuiltInKind, RegExp])[] = [
  ["EMAIL", /^(?:e?mail|emailaddr(?:ess(?:es)?)?|emails|correo|courriel|メール(?:アドレス)?|邮箱)$/],
  ["IP", /^(?:ips?|ipaddr(?:ess(?:es)?)?|ipv|remoteaddr(?:ess)?)$/],
  [
    "PHONE",
    /^(?:(?:(?:tele|cell|mobile)?phone|mobile|cell|tel|fax|whatsapp)(?:s|numbers?|no|nr)?|contactnumber|msisdn|telefon[oe]?|電話(?:番号)?|电话|телефон)$/,
  ],
  ["CARD", /^(?:(?:card|cc)(?:number|num|no)|(?:credit|debit)card|pan)$/],
  ["IBAN", /^iban(?:number)?$/],
  ["SSN", /^(?:ssn|socialsecurity(?:number|no)?|nationalid|nationalinsurancenumber)$/],
  [
    "SECRET",
    /^(?:password|passwd|pwd|passphrase|secret|(?:api|secret|private|access)key|(?:access|refresh|auth|api|session|bearer|id)token|cvv|cvc)$/,
  ],
  [
    "NAME",
    /^(?:(?:first|last|given|family|middle|sur|fore|maiden|nick|legal|real|birth|preferred)names?|[fl]name|nameoncard|(?:vor|nach)name|prenom|apellidos?|sobrenome|cognome|achternaam|voornaam|姓名|氏名|姓|фамилия|фио)$/,
  ],
  [
    "ADDRESS",
    /^(?:address(?:es)?|addr|street(?:name|address)?|addressline|post(?:al)?code|zip(?:code)?|adresse|strasse|straße|direccion|住所|地址|адрес)$/,
  ],
];

/** Words before "address" that make it no place. */
export const NOT_POSTAL = setOf("mac wallet contract web host server memory network bind listen token");

/** What a value must have for its field's name to be believed. `email: "daily"` is a setting. */
export const PLAUSIBLE: Readonly<Record<BuiltInKind, RegExp>> = {
  NAME: /\p{L}/u,
  EMAIL: /@|%40/,
  PHONE: /^(?:\P{Nd}*\p{Nd}){5}/u,
  CARD: /^(?:\P{Nd}*\p{Nd}){12}/u,
  IBAN: /\d{4}/,
  SSN: /\p{Nd}{2}/u,
  IP: /^(?!127\.|0\.0\.0\.0|::1?$).*\d[.:]|^[\da-f]{1,4}:|^\d{8,}$/i,
  ADDRESS: /^(?!0x|\w+:\/\/|[\d.:]{7,}$|\S+@)[^]*[\p{L}\d]/u,
  SECRET: /^(?!(?:\w+ )?\[REDACTED\]$)[^]*?[^\s*•]/,
};
