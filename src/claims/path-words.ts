/** Rooted paths elsewhere are mostly URL routes, slash commands, or the inside of a container. */
export const SYSTEM_FOLDERS =
  /^\/(?:home|var\/home|Users|opt|etc|srv|usr|var\/(?:lib|www|opt)|Applications|Library)\/[^/]/;

/** These homes belong to servers, containers and CI runners. */
export const SERVICE_HOME =
  /^\/(?:var\/)?(?:home|Users)\/(?:user(?:name)?|me|you|name|ubuntu|ec2-user|admin|deploy|git|pi|node|app|runner|vscode|coder|vagrant|jenkins|circleci|jovyan|www|linuxbrew)(?:\/|$)/;

export const PLACEHOLDER_PATH =
  /[*?<>{}$%|…]|\.{3}|\[(?!\.{0,3}\w+\][/.])|(?:^|\/)(?:path\/to|some|foo|bar|baz|xyz|example|your[-_\w]*|my[-_]?(?:app|project|repo|file|script))(?:[/.]|$)|YYYY|XXX|NNN/;

/** The end of a source file's name with no backticks, and behind it the stem. A capital before `.js` is a product. */
export const FILE_IN_PROSE =
  /\.(?:[jt]sx?|[mc]js|py|rb|rs|go|java|kt|cs|cpp|php|swift|zig|sh|vue)(?![\w/(-]|\.\w)(?<=(?<![\w./\\@*<>{}$-])(?![A-Z]\w*\.js\b)([A-Za-z][\w.-]{2,80})\.\w+)/g;

/** In prose, `client/server` can spell a folder that once existed. After one of these it is meant as one. */
export const FOLDER_BEFORE = /\b(?:in|under|inside|into|at|see) $/i;

/** What follows one of these is a route, or an alias such as `~/components`. */
export const NO_FILE_BEFORE =
  /\b(?:routes?|endpoints?|urls?|alias(?:es)?|GET|POST|imports?(?: \S+){0,3} from)\W{1,4}$/i;

/** A shell command that makes the path that follows, so it need not be there. */
export const MAKES_BEFORE =
  /\bgit (?:checkout|restore) [^\n;&|]*$|(?:\b(?:touch|mkdir|New-Item)\b(?:[^\n;&|]|\\\r?\n)*|\s>>? ?["']?)$/;

/** A line of a code block that a program printed, and that stays as it was printed. */
export const ERROR_BEFORE = /(?:^|\n)\s*\w*(?:[Ee]rror|Exception)\b[^\n]*$/;

/** "Nested `x.md` files" are any of that name. */
export const KIND_OF_FILE_AFTER = /^ files\b/;

/** Files that come and go while programs run. */
export const TRANSIENT = /\.(?:log|pid|sock|lock|tmp)$|\/\.cache\/|\/(?:tmp|Downloads)\//;

/** A tool's own state, what a build makes, and folders that git loses whenever they are empty. */
export const COMES_AND_GOES =
  /^\.[^/]+\/(?:state|config)\.json$|(?:^|\/)_?(?:data|drafts|inbox|uploads|outputs?|reports)$|(?:^|\/)dist\//;

/** Names that a language or a tool prescribes. With no folder they mean any such file. */
export const CONVENTIONAL_NAME =
  /^(?:main|mod|lib|index|app|utils?|types|tests?|config|setup|page|layout|route|__\w+__)\.\w+$/i;
