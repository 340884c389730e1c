// Answers the probes of reference/v1/sweep_test.go as the stack would.
// Each line of stdin is a JSON list of a question and texts. Each line of stdout is the list of answers.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const jsdomURL: { URL: typeof URL } = createRequire(import.meta.url)("whatwg-url");

const questions: Record<string, (text: string) => string> = {
  nfc: (text) => text.normalize("NFC"),
  lower: (text) => text.toLowerCase(),
  link: (text) => URL.parse(text)?.href ?? text,
  base: (text) => jsdomURL.URL.parse(text)?.href ?? text,
};

for await (const line of createInterface({ input: process.stdin })) {
  const [question, ...texts]: string[] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(texts.map(questions[question]))}\n`);
}
