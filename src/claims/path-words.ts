/** Rooted paths elsewhere are mostly URL routes, slash commands, or the inside of a container. */
export const SYSTEM_FOLDERS =
  /^\/(?:home|var\/home|Users|opt|etc|srv|usr|var\/(?:lib|www|opt)|Applications|Library)\/[^/]/;

/** These homes belong to servers, containers and CI runners. */
export const SERVICE_HOME =
  /^\/(?:var\/)?(?:home|Users)\/(?:user(?:name)?|me|you|name|ubuntu|ec2-user|admin|deploy|git|pi|node|app|runner|vscode|coder|vagrant|jenkins|circleci|jovyan|www|linuxbrew)(?:\/|$)/;

export const PLACEHOLDER_PATH =
  /[*?<>{}$%|…]|\.{3}|\[(?!\.{0,3}\w+\][/.])|(?:^|\/)(?:path\/to|some|foo|bar|baz|xyz|example|your[-_\w]*|my[-_]?(?:app|project|repo|file|script))(?:[/.]|$)|YYYY|XXX|NNN/;

/** Where builds and package managers put things, in a project that has no git to ask. */
export const BUILD_FOLDERS =
  /(?:^|\/)(?:dist|build|out|target|bin|obj|coverage|node_modules|vendor|tmp|logs?|\.venv|venv|__pycache__|\.next|\.cache)(?:\/|$)/;

/** What follows one of these is a route, or an alias such as `~/components`. */
export const NO_FILE_BEFORE =
  /\b(?:routes?|endpoints?|urls?|alias(?:es)?|GET|POST|imports?(?: \S+){0,3} from)\W{1,4}$/i;

/** Files that come and go while programs run. */
export const TRANSIENT = /\.(?:log|pid|sock|lock|tmp)$|\/\.cache\/|\/(?:tmp|Downloads)\//;
