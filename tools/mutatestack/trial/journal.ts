// What is known about each mutant on each input, kept so that a run resumes and a new vector costs little.

import { Database } from "bun:sqlite";

export enum State {
  Unfiltered,
  Untried,
  Same,
  DiffersOnLightDOM,
  Differs,
}

export class Journal {
  private readonly database: Database;
  private readonly rows = new Map<string, Uint8Array>();
  private readonly unsaved = new Set<string>();
  /** Where in a row each mutant's state is. A mutant keeps its column when others come and go. */
  private readonly columns: number[];
  private readonly width: number;

  /** `mutants` and the inputs are named by digests. */
  constructor(path: string, mutants: string[]) {
    this.database = new Database(path);
    this.database.run(`
      PRAGMA busy_timeout = 60000;
      CREATE TABLE IF NOT EXISTS mutants (position INTEGER PRIMARY KEY, digest TEXT UNIQUE);
      CREATE TABLE IF NOT EXISTS inputs (digest TEXT PRIMARY KEY, states BLOB);`);
    const place = this.database.query<{ position: number }, [string]>(
      "INSERT INTO mutants (digest) VALUES (?) ON CONFLICT DO UPDATE SET digest = digest RETURNING position",
    );
    this.columns = this.database.transaction(() =>
      mutants.map((digest) => place.get(digest)?.position ?? 0),
    )();
    this.width = Math.max(...this.columns) + 1;
  }

  get(mutant: number, input: string): State {
    return this.row(input)[this.columns[mutant] as number] as State;
  }

  set(mutant: number, input: string, state: State): void {
    this.row(input)[this.columns[mutant] as number] = state;
    this.unsaved.add(input);
  }

  save(): void {
    const put = this.database.query("INSERT OR REPLACE INTO inputs VALUES (?, ?)");
    this.database.transaction(() => {
      for (const input of this.unsaved) {
        put.run(input, this.row(input));
      }
    })();
    this.unsaved.clear();
  }

  private row(input: string): Uint8Array {
    let row = this.rows.get(input);
    if (row === undefined) {
      const query = "SELECT states FROM inputs WHERE digest = ?";
      const saved = this.database.query<{ states: Uint8Array }, [string]>(query).get(input)?.states ?? [];
      row = new Uint8Array(Math.max(this.width, saved.length));
      row.set(saved);
      this.rows.set(input, row);
    }
    return row;
  }
}
