// `@yamkit/masking` stands alone, with its own copy of two things in `@yamkit/core`. Both are tested on these examples.

/** Names, each with its words in lower case. */
export const SPLIT_NAMES: readonly (readonly [name: string, words: string])[] = [
  ["firstName", "first name"],
  ["First Name", "first name"],
  ["FIRST_NAME", "first name"],
  ["x-api-key", "x api key"],
  ["userPINCode", "user pin code"],
  ["getHTTPStatus_v2", "get http status v 2"],
  ["userIDs", "user ids"],
  ["SSNNumber", "ssn number"],
  ["addressLine1", "address line 1"],
  ["номерТелефона", "номер телефона"],
  ["user電話番号", "user 電話番号"],
  ["", ""],
];

/** Names of fields that hold a secret. */
export const SECRET_NAMES: readonly string[] = [
  "password",
  "newPassword",
  "user_passwd",
  "pwd",
  "passphrase",
  "client_secret",
  "X-API-Key",
  "userAPIKey",
  "privateKey",
  "accessKey",
  "accessToken",
  "refresh_token",
  "CVV",
  "cardCVC2",
];

/** Names that only look like those. */
export const ORDINARY_NAMES: readonly string[] = [
  "shipping",
  "passenger",
  "tokenCount",
  "footprint",
  "sortKey",
  "author",
];
