// Loaded by ./run before the verifier, so that it never answers with other libraries than package.json names.

import { dependencies, overrides } from "./package.json";

for (const [name, pin] of Object.entries({ ...overrides, ...dependencies })) {
  const manifest = Bun.file(`${import.meta.dir}/node_modules/${name}/package.json`);
  // Only a plain version can be compared: not a range, an alias, or a nested override.
  if (/^\d+\.\d+\.\d+$/.test(String(pin)) && (await manifest.exists())) {
    const { version } = await manifest.json();
    if (version !== pin) {
      console.error(`package.json pins ${name} ${pin}, and ${version} is installed: run 'make javascript'`);
      process.exit(2);
    }
  }
}
