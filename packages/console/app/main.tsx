import { createRoot } from "react-dom/client";
import { SIGN_IN_FRAGMENT, signIn } from "./api.ts";
import { App } from "./app.tsx";
import { connection } from "./connection.ts";

await signIn();
connection.open();
// A new link that is pasted into this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => {
  if (SIGN_IN_FRAGMENT.test(location.hash)) location.reload();
});
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
