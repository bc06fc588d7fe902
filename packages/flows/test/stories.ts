/** A hand-written flow for the shop. */
export const SIGN_IN = `story: Sign in
open: { url: /login }
inputs: { username: string, password: secret }
outputs: { account: number }
steps:
  - intent: Say who is signing in
    fill: username field
    with: \${username}
  - { fill: password field, with: "\${password}" }
  - click: sign in button
  - check: { element: dashboard heading, that: visible }
  - read: { element: account number, into: account }
`;

/** A flow that needs no application. */
export const echo = (name) =>
  `story: ${name}\nopen: { command: [echo, hello] }\nsteps: [{ check: { that: text, expected: hello } }]`;
