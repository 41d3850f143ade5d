/** Other people wrote some of this text, so it may not steer the terminal. */
export const plain = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "");

/** Waits until it is written, because the process exits right after a command. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${plain(text)}\n`, () => resolve()));
}
