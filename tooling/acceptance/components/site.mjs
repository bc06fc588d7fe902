import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { startSite } from "@yamkit/testing";
import { build } from "rolldown";
import { installOutside } from "../outside.mjs";

const ANTD_VERSION = "5.29.3";
const OTHER_LIBRARIES = {
  "@codemirror/lang-python": "6.2.1",
  "ag-grid-community": "32.3.9",
  codemirror: "6.0.2",
  dayjs: "1.11.23",
  react: "18.3.1",
  "react-dom": "18.3.1",
};

const findSource = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Installs the libraries, and bundles the page's script beside them. Gives the files to serve, by path. */
export async function buildComponents() {
  const modules = dirname(installOutside("antd", ANTD_VERSION, { alongside: OTHER_LIBRARIES }));
  const { output } = await build({
    input: findSource("page.mjs"),
    resolve: { modules: [modules, "node_modules"] },
    transform: { define: { "process.env.NODE_ENV": '"production"' } },
    logLevel: "silent",
    output: { file: join(modules, "..", "page.js"), format: "iife" },
  });
  const readStyle = (name) => readFileSync(join(modules, "ag-grid-community", "styles", name));
  return {
    "/": serveAs("text/html", readFileSync(findSource("index.html"))),
    "/page.js": serveAs("text/javascript", output[0].code),
    "/ag-grid.css": serveAs("text/css", readStyle("ag-grid.css")),
    "/ag-theme-quartz.css": serveAs("text/css", readStyle("ag-theme-quartz.css")),
  };
}

function serveAs(type, body) {
  return () => ({ headers: { "content-type": `${type}; charset=utf-8` }, body });
}

/** Serves the files on loopback until the test ends. `saved` lists what the page has posted. */
export async function serveComponents(files) {
  const saved = [];
  const save = ({ text }) => {
    saved.push(JSON.parse(text));
    return { status: 204 };
  };
  const { url } = await startSite({ ...files, "/state": save });
  return { url, saved };
}
