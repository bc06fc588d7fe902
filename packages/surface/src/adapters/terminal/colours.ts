import type { Terminal } from "@xterm/headless";

const WHITE = "rgb:ffff/ffff/ffff";
const BLACK = "rgb:0000/0000/0000";

/** The colours of the text, the background and the cursor, by the numbers of their Operating System Commands. */
const COLOURS = new Map([
  [10, WHITE],
  [11, BLACK],
  [12, WHITE],
]);

/** Answers a program that asks for the colours to choose its theme, and would wait. A headless xterm has no colours to tell. */
export function answerColourQueries({ parser }: Terminal, reply: (text: string) => void): void {
  for (const first of COLOURS.keys()) {
    parser.registerOscHandler(first, (data) => {
      // Each further parameter is about the next number, so `10;?;?` asks for 10 and 11.
      for (const [index, parameter] of data.split(";").entries()) {
        const colour = COLOURS.get(first + index);
        if (parameter === "?" && colour) reply(`\x1b]${first + index};${colour}\x1b\\`);
      }
      return true;
    });
  }
}
