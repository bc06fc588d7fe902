// What a model would do. Like one, it has only the replies to go by, so it knows customers by their tokens alone.
const call = (name, values) => ({ toolCalls: [{ name, arguments: values }] });
const last = ({ messages }) => messages.at(-1).text;
const sessionIn = ({ messages }) => /session: (\w+)/.exec(messages.map(({ text }) => text).join())[1];

/** The ref of the first line that holds a text, from the row that holds another. */
function refIn(request, text, row = "") {
  const reply = last(request);
  return new RegExp(`${text}.*\\[(r\\d+)\\]`).exec(reply.slice(reply.indexOf(row)))[1];
}

const act = (intent, stepsOf) => (request) =>
  call("surface_act", { session: sessionIn(request), intent, steps: stepsOf(request) });

export const firstCase = (shopUrl) => [
  call("findOrders", { email: "<EMAIL_1>" }),
  (request) => {
    const [{ id, cents }] = JSON.parse(last(request));
    return call("refundOrder", { id, body: { cents } });
  },
  call("surface_connect", { url: `${shopUrl}/admin` }),
  act("Sign in", (request) => [
    { action: "fill", ref: refIn(request, "Password"), value: "{{secret:ADMIN_PASSWORD}}" },
    { action: "click", ref: refIn(request, "Sign in") },
  ]),
  (request) => call("surface_snapshot", { session: sessionIn(request), find: "<EMAIL_1>" }),
  act("Open the customer's order", (request) => [{ action: "click", ref: refIn(request, "link", "<EMAIL_1>") }]),
  act("Write the note", (request) => [
    { action: "fill", ref: refIn(request, 'textbox "Note"'), value: "Arrived broken" },
    { action: "click", ref: refIn(request, "Save") },
  ]),
  (request) =>
    call("surface_check", {
      session: sessionIn(request),
      intent: "The list shows it",
      that: "text",
      expected: "Arrived broken",
    }),
  (request) => call("surface_trajectory", { session: sessionIn(request), propose: "Add note" }),
  "I refunded <NAME_1>, and noted it on the order.",
];

export const secondCase = [
  call("add_note", { email: "<EMAIL_1>", note: "Deliver after six" }),
  "The note is on the order of <EMAIL_1>.",
];
