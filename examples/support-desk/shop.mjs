// A small shop on loopback. Its API can refund an order. Only its web admin can add a note to one.
import { once } from "node:events";
import { createServer } from "node:http";
import { json, text } from "node:stream/consumers";

export const TOKEN = "demo-api-token";
export const PASSWORD = "demo-admin-password";

const SESSION = "admin=a-demo-session";

const escaped = (value) => String(value).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

const page = (body) => `<!doctype html><title>Corner Shop admin</title><style>
  body { font: 18px system-ui; margin: 48px 64px; color: #222 } table { border-collapse: collapse; width: 100% }
  td, th { padding: 14px 12px; border-bottom: 1px solid #ddd; text-align: left } input, button { font: inherit; padding: 6px 12px }
</style>${body}`;

const rowOf = ({ id, customer, item, state, note }) =>
  `<tr>${[id, customer.name, customer.email, item, state, note].map((cell) => `<td>${escaped(cell)}`).join("")}
  <td><a href="/admin/orders/${id}">Add note</a>`;

/** Starts the shop, and gives its address and its orders. */
export async function startShop() {
  const orders = [
    {
      id: 1041,
      customer: { name: "Mara Okafor", email: "mara@example.com" },
      item: "Teapot",
      cents: 3400,
      state: "delivered",
      note: "",
    },
    {
      id: 1042,
      customer: { name: "Jonas Lindqvist", email: "jonas@example.com" },
      item: "Kettle",
      cents: 5900,
      state: "shipped",
      note: "",
    },
    {
      id: 1043,
      customer: { name: "Priya Raman", email: "priya@example.com" },
      item: "Two cups",
      cents: 1800,
      state: "paid",
      note: "",
    },
  ];

  async function api(request, { pathname, searchParams }) {
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return [401, { message: "No token." }];
    if (pathname === "/api/orders")
      return [200, orders.filter(({ customer }) => customer.email === searchParams.get("email"))];
    const order = orders.find(({ id }) => pathname === `/api/orders/${id}/refunds`);
    return order
      ? [201, Object.assign(order, { state: "refunded", refunded: (await json(request)).cents })]
      : [404, {}];
  }

  async function admin(request, { pathname }, response) {
    const form = new URLSearchParams(await text(request));
    if (form.get("password") === PASSWORD) response.setHeader("set-cookie", `${SESSION}; Path=/; HttpOnly`);
    else if (request.headers.cookie !== SESSION)
      return `<h1>Staff only</h1><form method=post><label>Password <input type=password name=password></label> <button>Sign in</button></form>`;

    const order = orders.find(({ id }) => pathname === `/admin/orders/${id}`);
    if (order && !form.has("note"))
      return `<h1>Order ${order.id}</h1><form method=post><label>Note <input name=note></label> <button>Save</button></form>`;
    if (order) order.note = form.get("note");
    const header = ["Order", "Customer name", "Email", "Item", "State", "Note", ""]
      .map((name) => `<th>${name}`)
      .join("");
    return `<h1>Orders</h1><table><tr>${header}${orders.map(rowOf).join("")}</table>`;
  }

  const answer = async (request, response) => {
    const url = new URL(request.url, "http://shop");
    if (!url.pathname.startsWith("/api/")) {
      const body = page(await admin(request, url, response));
      return response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(body);
    }
    const [status, body] = await api(request, url);
    return response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  };
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    orders,
    close: () => server.close().closeAllConnections(),
  };
}
