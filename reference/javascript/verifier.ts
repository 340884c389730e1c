// The normative stack as a verifier: adapter protocol version 1 on stdin and stdout.

import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import procedures from "../procedures.json";
import * as v1 from "./canonicalize.ts";

type Pipeline = Pick<typeof v1, "isThin" | "runStages" | "sha256">;

/** The pipeline that defines each module of procedures.json. */
const pipelines: Record<string, Pipeline> = {
  "reference/v1": v1,
};

/** Every version that has a pipeline. A procedure answers to each from its first to its current one. */
const known = procedures.procedures.flatMap(({ module, schemaUid, firstVersion, protocolVersion }) => {
  const pipeline = pipelines[module];
  return pipeline === undefined
    ? []
    : Array.from({ length: protocolVersion - firstVersion + 1 }, (_, i) => ({
        schemaUid: schemaUid.toLowerCase(),
        version: firstVersion + i,
        pipeline,
      }));
});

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

function pipelineFor({ schemaUid, protocolVersion }: Request): Pipeline | undefined {
  const uid = schemaUid?.toLowerCase();
  return known.find((entry) => entry.schemaUid === uid && entry.version === protocolVersion)?.pipeline;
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
      protocolVersions: known.map(({ version }) => version),
    };
  }
  if ((op !== "canonicalize" && op !== "stages") || (format !== "html" && format !== "markdown")) {
    return { status: "unsupported" };
  }
  const pipeline = pipelineFor(request);
  if (pipeline === undefined) {
    return { status: "unknown-procedure" };
  }
  const { isThin, runStages, sha256 } = pipeline;

  const body = Buffer.from(request.body ?? "", "base64");
  const stages = runStages(body, request.url ?? "", format);
  // "stages" is this verifier's own op. It shows at which stage a difference starts.
  if (op === "stages") {
    return { status: "ok", result: stages };
  }
  const { markdown, title, article } = stages;
  if (isThin(markdown)) {
    return { status: "thin", rawHash: sha256(body), article };
  }
  return { status: "ok", rawHash: sha256(body), contentHash: sha256(markdown), markdown, title, article };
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
