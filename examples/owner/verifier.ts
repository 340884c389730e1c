import { createInterface } from "node:readline";
import { canonicalize } from "./implementation.ts";

const hello = { adapterVersion: 1, name: "owner", ops: ["canonicalize"], formats: ["html", "markdown"] };

for await (const line of createInterface({ input: process.stdin })) {
  const { id, op, body, url, format } = JSON.parse(line);
  let reply: object = op === "hello" ? { status: "ok", ...hello } : { status: "unsupported" };
  try {
    if (op === "canonicalize") {
      const { thin, rawHash, contentHash, markdown } = canonicalize(Buffer.from(body, "base64"), url, format);
      reply = thin ? { status: "thin", rawHash } : { status: "ok", rawHash, contentHash, markdown };
    }
  } catch (error) {
    reply = { status: "error", message: String(error) };
  }
  console.log(JSON.stringify({ id, ...reply }));
  await new Promise(setImmediate); // jsdom frees a page only once the event loop has turned
}
