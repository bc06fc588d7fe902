import { startSite } from "@yamkit/testing";

/** A small application behind a sign-in. `look` can be changed while it runs. */
export async function startShop() {
  const look = {
    signIn: `<button id=sign-in class=primary>Sign in</button>`,
    heading: "Dashboard",
    user: `<label>Username <input name=user></label>`,
  };
  const html = (body) => ({ headers: { "content-type": "text/html" }, body: `<!doctype html>${body}` });
  const site = await startSite({
    "/login": () =>
      html(
        `<h1>Shop</h1><form method=post action=/home>${look.user}<label>Password <input type=password name=pw></label>${look.signIn}<button type=button>Sign up</button></form>`,
      ),
    "/home": ({ text }) => {
      const form = new URLSearchParams(text);
      if (form.get("pw") !== "open-sesame-1") return html("<h1>Wrong password</h1>");
      return html(`<h1>${look.heading}</h1><dl><dt>Account number<dd>${4700 + [...form.values()][0].length}</dl>
        <input aria-label="New item" onchange="add(value); value = ''"><ul></ul><p id=count></p><script>
        function add(name) {
          const row = document.createElement("li");
          row.append(name, Object.assign(document.createElement("button"), { textContent: "Ship", onclick() { row.remove(); count.textContent = "Shipped " + name; } }));
          document.querySelector("ul").append(row);
        }
        add("Socks");</script>`);
    },
  });
  return { ...site, look };
}
