// The JavaScript verifier with the mutants whose keys are the arguments.

import { mutantsOf } from "./mutants/mutants.ts";
import { compile } from "./trial/runtime.ts";
import { sockets, sources } from "./trial/stack.ts";

const wanted = new Set(process.argv.slice(2));
for (const source of Object.values(sources)) {
  const edits = mutantsOf(source).flatMap(({ key, edit }) => (wanted.delete(key) ? [edit] : []));
  sockets[source.library] = compile(source, edits);
}
if (wanted.size > 0) {
  throw new Error(`no mutant has the key "${[...wanted][0]}"`);
}

await import("../../reference/javascript/verifier.ts");
