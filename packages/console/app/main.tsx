import { createRoot } from "react-dom/client";
import { signIn } from "./api.ts";
import { App } from "./app.tsx";
import { link } from "./link.ts";

await signIn();
link.open();
// A new link that is pasted into this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => /^#(?:token|ticket)=/.test(location.hash) && location.reload());
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
