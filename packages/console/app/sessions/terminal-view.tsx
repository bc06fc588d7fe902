import "@xterm/xterm/css/xterm.css";
import { Terminal } from "@xterm/xterm";
import type { RawInput } from "@yamkit/core";
import { type ReactNode, useEffect, useRef } from "react";
import { leavesView } from "./leave.ts";
import type { Output } from "./use-watch.ts";

/** In pixels, and as a share of the font's size. */
const MARGINS = 64;
const LETTER_WIDTH = 0.61;

/** Questions that a program puts to its terminal. The broker's has answered, and a second answer would be typed. */
const QUERIES = [
  { final: "c" },
  { prefix: ">", final: "c" },
  { final: "n" },
  { prefix: "?", final: "n" },
  { prefix: ">", final: "q" },
  { intermediates: "$", final: "p" },
  { prefix: "?", intermediates: "$", final: "p" },
];

// xterm.js writes style elements and attributes. The page's policy takes the first with its nonce, and the second through the CSSOM.
const nonce = document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "";
const create = document.createElement.bind(document);
document.createElement = (tag: string) => {
  const element = create(tag);
  if (tag === "style") element.nonce = nonce;
  if (tag !== "span") return element;
  const set = element.setAttribute.bind(element);
  element.setAttribute = (name, value) => (name === "style" ? void (element.style.cssText = value) : set(name, value));
  return element;
};

interface Props {
  readonly output: Output;
  /** Absent while the person only watches. */
  readonly send: ((input: RawInput) => void) | undefined;
}

export function TerminalView({ output, send }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const sender = useRef(send);
  useEffect(() => {
    sender.current = send;
  }, [send]);

  useEffect(() => {
    const fontFamily = getComputedStyle(document.documentElement).getPropertyValue("--mono");
    const terminal = new Terminal({
      fontFamily,
      fontSize: 13,
      screenReaderMode: true,
      theme: { background: "#14151a" },
      linkHandler: { activate() {} },
    });
    for (const query of QUERIES) terminal.parser.registerCsiHandler(query, () => true);
    for (const colour of [4, 10, 11, 12]) terminal.parser.registerOscHandler(colour, (data) => data.includes("?"));
    terminal.parser.registerDcsHandler({ intermediates: "$", final: "q" }, () => true);
    terminal.attachCustomKeyEventHandler((event) => sender.current !== undefined && !leavesView(event));
    terminal.onData((text) => sender.current?.({ kind: "text", text }));
    if (holder.current) terminal.open(holder.current);
    const area = holder.current?.parentElement ?? document.body;
    const fit = () =>
      (terminal.options.fontSize = Math.max(
        9,
        Math.min(15, Math.floor((area.clientWidth - MARGINS) / terminal.cols / LETTER_WIDTH)),
      ));
    const resizes = new ResizeObserver(fit);
    resizes.observe(area);
    terminal.onResize(fit);
    output.drawWith(({ data, size }) => {
      if (size) {
        terminal.reset();
        terminal.resize(size.columns, size.rows);
      }
      terminal.write(data);
    });
    return () => {
      resizes.disconnect();
      terminal.dispose();
    };
  }, [output]);
  return <div className="console" ref={holder} />;
}
