// Usage: copy-store.ts FROM TO SOURCE_ID...
// Copies the sources between two stores by way of Traverse, and prints what Traverse read as JSON.
import { createFilesystemSnapshotStore } from "@kontourai/traverse/fetch";

interface Reading {
  body: string;
  /** Base64, or null for a snapshot that is not binary. */
  bodyBytes: string | null;
}

const [fromRoot, toRoot, ...sourceIds] = process.argv.slice(2);
const from = createFilesystemSnapshotStore({ root: fromRoot });
const to = createFilesystemSnapshotStore({ root: toRoot });

const readings: Record<string, Reading[]> = {};
for (const sourceId of sourceIds) {
  readings[sourceId] = [];
  for (const snapshot of await from.list(sourceId)) {
    const bodyBytes = snapshot.bodyBytes ? Buffer.from(snapshot.bodyBytes).toString("base64") : null;
    readings[sourceId].push({ body: snapshot.body, bodyBytes });
    await to.put(snapshot);
  }
}
console.log(JSON.stringify(readings));
