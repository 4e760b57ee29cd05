// Generated from crates/api/src/page by `cargo xtask regen`.

type CodeJob = { "solve": { text: string, } } | { "set": { difficulty: string, seed: number, } };

type CodeMakeReport = { text: string, answer: string, difficulty: string, seed: string, grade: string, };

type CodeReply = { "solve": { marks: Array<Mark>, notes: Array<string>, steps: Array<string>, answer: string | null, } } | { "set": CodeMakeReport };

type Failure = { error: string, };

type FoundWord = { word: string, route: Array<number>, points: number, };

type GridJob = { "trace": { side: number, touched: Array<number>, } } | { "count": { side: number, prefix: Array<number>, } };

type GridReply = { "trace": Traced } | { "count": { total: string | null, } };

type Mark = { line: number | null, kind: MarkKind, text: string, };

type MarkKind = "hint" | "warning" | "error" | "unused";

type Score = { name: string, value: number, rank: string | null, };

type Targets = { average: string, good: string, excellent: string, familiar: string, };

type Traced = { dots: Array<number>, walk: string, reason: string | null, lineage: string | null, scores: Array<Score>, svg: string, };

type WordJob = { "load": { words: string, familiar: string, } } | { "words": { grid: string, } } | { "route": { grid: string, route: Array<number>, } } | { "hide": { word: string, seed: number, } };

type WordReply = { "load": { is_new: boolean, } } | { "words": WordsSolveReport } | { "route": { svg: string, } } | { "hide": WordsMakeReport };

type WordsMakeReport = { grid: Array<string>, word: string, route: Array<number>, shorter: string, seed: string, words: Array<FoundWord>, targets: Targets, };

type WordsSolveReport = { words: Array<FoundWord>, full: Array<string>, score: number, grid: Array<string>, 
/**
 * Null where one word was traced.
 */
targets: Targets | null, 
/**
 * Says so if the text could be another board.
 */
warning: string | null, };
