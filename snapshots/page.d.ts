// Generated from crates/api/src/page by `cargo xtask regen`.

type CodeJob = { "solve": { text: string, } } | { "set": { difficulty: string, seed: number, } };

type CodeMakeReport = { text: string, answer: string, difficulty: string, seed: string, };

type CodeReply = { "solve": { marks: Array<Mark>, notes: Array<string>, steps: Array<string>, answer: string | null, } } | { "set": CodeMakeReport };

type Failure = { error: string, };

type FoundWord = { word: string, route: Array<number>, };

type GridJob = { "trace": { side: number, touched: Array<number>, } } | { "count": { side: number, prefix: Array<number>, } } | { "load": { words: string, } } | { "words": { grid: string, } } | { "route": { grid: string, route: Array<number>, } } | { "hide": { word: string, seed: number, } };

type GridReply = { "trace": Traced } | { "count": { total: string | null, } } | { "load": { is_new: boolean, } } | { "words": WordsSolveReport } | { "route": { svg: string, } } | { "hide": WordsMakeReport };

type Mark = { line: number | null, kind: MarkKind, text: string, };

type MarkKind = "hint" | "warning" | "error" | "unused";

type Score = { name: string, value: number, rank: string | null, };

type Traced = { dots: Array<number>, walk: string, reason: string | null, lineage: string | null, scores: Array<Score>, svg: string, };

type WordsMakeReport = { grid: Array<string>, word: string, route: Array<number>, shorter: string, seed: string, };

type WordsSolveReport = { words: Array<FoundWord>, full: Array<string>, score: number, grid: Array<string>, };
