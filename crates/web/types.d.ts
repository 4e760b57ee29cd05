// The jobs and replies themselves are generated, in `snapshots/page.d.ts`.

/** A job has one key, which is its name. */
type Job = CodeJob | GridJob | WordJob;

/** The objects of a union, merged into one that has all their keys. */
type Merged<U> = { [K in U extends unknown ? keyof U : never]: U extends Record<K, infer V> ? V : never };

/** Each job's fields and its reply, by its name. */
type Jobs = Merged<Job>;
type Replies = Merged<CodeReply | GridReply | WordReply>;

/** What `src/lib.rs` exports. */
interface Core {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  answer(): number;
}
