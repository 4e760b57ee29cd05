/** A request to `src/jobs.rs`. */
interface Job {
  job: keyof Replies;
  text?: string;
  word?: string;
  side?: number;
  dots?: number[];
  seed?: number;
}

/** What is said about one line of a puzzle, or about all of it. */
interface Mark {
  line: number | null;
  kind: "hint" | "warning" | "error" | "unused";
  text: string;
}

/** Each job's reply. */
interface Replies {
  solve: { marks: Mark[]; notes: string[]; steps: string[]; answer: string | null };
  set: { text: string };
  trace: {
    dots: number[];
    digits: string;
    fault: string | null;
    scores: { name: string; value: number; percentile: number | null }[];
    svg: string;
  };
  count: { count: string | null };
  load: { loaded: boolean };
  words: { words: { word: string; letters: number }[]; score: number };
  route: { svg: string; cells: number[] };
  hide: { text: string };
}

/** What `src/lib.rs` exports. */
interface Core {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  answer(): number;
}
