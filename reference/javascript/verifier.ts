// The normative stack as a verifier: adapter protocol version 1 on stdin and stdout.

import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import procedures from "../procedures.json";
import { isThin, runStages, sha256 } from "./canonicalize.ts";

interface Request {
  id: number;
  op: string;
  schemaUid?: string;
  protocolVersion?: number;
  format?: string;
  url?: string;
  body?: string;
}

type Reply = { status: string } & Record<string, unknown>;

function isKnown({ schemaUid, protocolVersion = 0 }: Request): boolean {
  return procedures.procedures.some(
    (procedure) =>
      procedure.module === "reference/v1" &&
      procedure.schemaUid === schemaUid?.toLowerCase() &&
      Number.isInteger(protocolVersion) &&
      procedure.firstVersion <= protocolVersion &&
      protocolVersion <= procedure.protocolVersion,
  );
}

function answer(request: Request): Reply {
  const { op, format } = request;
  if (op === "hello") {
    return {
      status: "ok",
      adapterVersion: 1,
      name: "canoncheck-javascript",
      version: `bun ${Bun.version}`,
      ops: ["canonicalize"],
      formats: ["html", "markdown"],
    };
  }
  if ((op !== "canonicalize" && op !== "stages") || (format !== "html" && format !== "markdown")) {
    return { status: "unsupported" };
  }
  if (!isKnown(request)) {
    return { status: "unknown-procedure" };
  }

  const body = Buffer.from(request.body ?? "", "base64");
  const stages = runStages(body, request.url ?? "", format);
  // "stages" is this verifier's own op. It shows at which stage a difference starts.
  if (op === "stages") {
    return { status: "ok", result: stages };
  }
  const { markdown, title } = stages;
  if (isThin(markdown)) {
    return { status: "thin", rawHash: sha256(body) };
  }
  return { status: "ok", rawHash: sha256(body), contentHash: sha256(markdown), markdown, title };
}

function replyTo(line: string): Reply {
  let id = 0;
  try {
    const request = JSON.parse(line) as Request;
    id = request.id;
    return { id, ...answer(request) };
  } catch (error) {
    return { id, status: "error", message: String(error) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(replyTo(line))}\n`);
  // jsdom frees a closed window only once the event loop has turned.
  await setImmediate();
}
