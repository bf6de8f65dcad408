/** How sure the words around a value make us, and so how much the value itself must look like a credential. */
export type Cue = 'certain' | 'address' | 'password' | 'key';

export interface SecretPattern {
  readonly kind: string;
  /** Global. Its one named group that matched is the part to hide. */
  readonly pattern: RegExp;
  readonly cue: Cue;
}

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `dg${flags}`);

/** Quoted values are only looked at, so that an assignment inside an innocent one is still found. */
const QUOTED = String.raw`(?=(["'\x60])(?<quoted>(?:(?!\1)[^\\\r\n]|\\.){4,2000})\1)`;
/** Chinese and Japanese have no spaces, so their punctuation ends a value too. */
const IN_WORD = String.raw`[^\s\x60,;&\u3001\u3002\uff08\uff09\uff0c\uff1b]`;
/** Up to white space, or to the next field of a list such as `a=1;b=2`. */
const WORD = String.raw`${IN_WORD}+(?:[,;&]+(?![,;&]|["']|\w{2,30}[=:])${IN_WORD}*){0,50}`;
/** A further word belongs to a bare value if it mixes digits and letters as no name or number does, a program's aside. */
const FURTHER_WORDS = String.raw`(?: (?!(?:python|pip|sqlite)3\b)(?=[^\s=]{0,40}\d)(?=\S{0,40}[A-Za-z]{2})[\w!@#$%^&*+?~]{4,40}(?![^\s.,;)\x60]|\.\S)){0,8}`;
const VALUE = String.raw`(?:${QUOTED}|["'\x60]?(?<bare>${WORD}${FURTHER_WORDS}))`;
const ASSIGNED = String.raw`["'\x60*]{0,3}(?:[ \t]{0,20}(?:=>|:=|[:=])\*{0,2}[ \t]{0,20}| is )`;

const BASE64 = '[A-Za-z0-9+/=]';
/** A line break of a key: real, escaped, in a quotation or flattened to a space. */
const BREAK = String.raw`(?:[\s>"',]|\\{1,2}[rn]){1,80}`;

export const CONTEXT_PATTERNS: readonly SecretPattern[] = [
  {
    kind: 'private key',
    pattern: pattern(
      `-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:${BREAK}[A-Z][\\w-]{2,20}: [^\\r\\n\\\\]{1,80}){0,4}(?:${BREAK})?` +
        `(?<key>${BASE64}{20,}(?:${BREAK}${BASE64}{16,}){0,500}(?:(?:${BREAK}${BASE64}{1,15}){1,2}(?:(?<==)|(?=(?:${BREAK})?-----END)))?)`,
    ),
    cue: 'certain',
  },
  {
    kind: 'password in a URL',
    pattern: pattern(
      String.raw`://(?:[^\s:/@["]{0,64}|(?:[^\s:/"]{1,64}|"[$\w{}]{1,62}")(?=:[^\s/]{4,256}@)):(?!\d+[/?#,)]|[A-Z_]+[/@])` +
        String.raw`(?<password>[^\s@\x60]{1,256}(?:@[^\s/@\x60"]{0,64}){0,8})(?<!/)@(?!sha256:)[\w[]`,
    ),
    cue: 'address',
  },
  {
    kind: 'password in a command',
    pattern: pattern(
      String.raw`(?:(?:mysql\w{0,8} [^\n\x60]{0,120}?-p|(?:sshpass|login) [^\n\x60]{0,120}?-p |redis-cli [^\n\x60]{0,120}?-a |sqlcmd [^\n\x60]{0,120}?-P ` +
        String.raw`|curl [^\n\x60]{0,120}?(?:-u|--user) [\w.@-]{1,64}:)|--pass(?:word)? )${VALUE}`,
    ),
    cue: 'password',
  },
  {
    kind: 'bearer token',
    pattern: pattern(String.raw`\b(?:Bearer|Authorization: Basic) (?<token>[\w.~+/-]{20,}=*)`),
    cue: 'key',
  },
  {
    kind: 'password',
    pattern: pattern(`(?:pass(?:word|wd|phrase)${ASSIGNED}|(?<![a-z])(?:pass|pwd?)(?: ?= ?|["']: ?))${VALUE}`, 'i'),
    cue: 'password',
  },
  {
    // "pass:" is here because it more often opens a test result, or a round of work.
    kind: 'password or key',
    pattern: pattern(
      String.raw`(?:(?:password|secret|(?<!publickey)token|(?:api|access|private|signing|secret)[ _-]?key)(?:${ASSIGNED}|["'\x60*]{0,2} (?=[\w+/-]{20}))|(?<![a-z])(?:pass|pwd?): )${VALUE}`,
      'i',
    ),
    cue: 'key',
  },
];

/** A text with none of these cannot match a pattern above. It spares most texts the long search. */
export const CONTEXT_HINTS: readonly RegExp[] = [
  // In several parts because an expression whose choices all start with a rare character, or are all long, is searched far faster.
  /passw|passp|secret|token/i,
  /-(?:pass |[pPau](?<=(?:mysql|sshpass|login |redis-cli|sqlcmd|curl )[^\n]{0,140}))|B(?:earer|asic) /,
  /(?:api|ess|ate|ing)[ _-]?key/i,
  /[:=](?:(?<=(?:pass|pwd?)["' ]?.)|\/\/)/i,
];

/** Tokens that secretlint's preset does not know, or knows at one length only. */
export const FURTHER_TOKENS: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['API key', /\bsk-(?:(?:ant|proj|or)-[\w-]{24,}|[A-Za-z0-9]{32,})/g],
  ['GitHub token', /\bgh[pousr]_[A-Za-z0-9]{30,}/g],
  ['Stripe key', /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{20,}/g],
  ['Google key', /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{24,})/g],
  ['PyPI token', /\bpypi-AgE[\w-]{40,}/g],
  ['JSON web token', /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{16,}/g],
];

export const PLACEHOLDER =
  /example|placeholder|redacted|change.?(?:me|it)|your|dummy|sample|fake|x{4}|_xxx$|0{8}|\*{3}|•|\.{3}|…|^[<{]|^\[[a-z_ -]+\]$|<[\w -]{1,40}>|\$\{|\{\w{1,40}\}|^\$(?:[A-Z_]\w*$|[a-z_]+$|env:|\()|^%\w+%/i;

/** Values that everyone uses for a local service, or in a tutorial. */
export const STOCK_PASSWORD =
  /^(?:my|test|dev|local|super|db|strong|secure|new|old|current|wrong)?[_-]?(?:pass(?:word|wd)?|secret|token|admin|root|test|postgres|mysql|guest|user|dev|local|redis|minio(?:admin)?)[_-]?(?:1234?5?6?|456|789|1)?!?$|^[a-z]{2,20}[_-](?:dev|test|local)[_-]?(?:pass(?:word)?|pwd?|secret)$/i;

/** In a URL, a password of plain words that says what it is, for a service on this machine or in its containers. */
export const LOCAL_LOGIN =
  /^(?=[a-z_-]*(?:pass|secret|dev|test|local|senha|contrase|[\u4e00-\u9fff]))[a-zà-ÿ\u4e00-\u9fff_-]+(?:123)?@(?:localhost|127\.0\.0\.1|postgres|mysql|mongo|redis|db)(?:_[a-z]+)?(?![\w.-])/;

/** A path, an address, a variable, a call, or a word on how the secret is kept. */
export const REFERENCE =
  /^(?:[~.]{0,2}\/|[A-Z]:\\|[a-z]+:\/\/|[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$|[a-z]+(?:_[A-Z]+){2,}$|[A-Za-z_]\w*(?:(?:\[\w+\])?\??\.[A-Za-z_]\w*)+$|[\w.:]+[([](?:\w+=|-)?[\w.]*$|[\w.:-]+[([]["']|[\w.:]+[([].*[)\]]$|[a-z]\w*\.[a-z]\w*\(\)\.)|[-_](?:encoded|hashed|encrypted|signed|based|protected)$/;
/** The start of a link, or of a phrase in Chinese or Japanese. */
export const OPENS_TEXT = /^(?:\**\[[^\]\n]+\]\(|[\u3040-\u30ff\u4e00-\u9fff])/;
export const WORDS_AND_NUMBERS =
  /^(?:[A-Za-z]+\d{0,3}|\d+[a-z]{0,3})(?:[-_/.:=,]+(?:[A-Za-z]+\d{0,3}|\d+[a-z]{0,3}))+$/;
/** A path in a vault, or a pair of style classes. */
export const SLUGS_WITH_SLASH = /^[a-z]+-[a-z\d-]+\/[a-z]+-[a-z\d/-]+$/;
/** What closes the sentence, the string or the bracket around a bare value. */
export const CLOSING = /["'](?:[,;)\]}].*)?$|(?<![.,;:*|)\]}"'])[.,;:*|)\]}"']+$/;

/** What follows the name of a field in code and reports: its rules, a time, or a class of characters. */
export const RULE_OR_FIGURE =
  /^(?=.*:\d)[a-z_]+(?::[\w,.]+)?(?:\|[a-z_]+(?::[\w,.]+)?)+$|^[~≈<]?\d{1,4}(?:[.–-]\d{1,4})?(?:ms|s|sec|min|h|days?)$|^\[(?:a-[fz]|A-[FZ]|0-9)/;

/** After "token", this is a coin's public address. */
export const WALLET_ADDRESS = /^0x[\da-fA-F]{40}$/;

/** A shell's variable that is written for a later shell. Before other letters, the sign is part of a password. */
export const ESCAPED_VARIABLE = /^\\\$[A-Z_]+$/;

/** With no quotes around it: a call with another inside or after it, or the next attribute of a tag. */
export const OPENS_CODE =
  /^(?=[\w.:[\]]*[a-z]{3})[\w.:[\]]{3,80}\((?:(?:\w+=)?[A-Za-z_][\w.]{2,40}\(|\(\d|\w{0,20}\)(?:\.[a-z]\w+\(|\?$))|^[a-z-]+=["']/;

/** After "password: " at the end of a string, what seems quoted is the code up to the next string. */
export const BETWEEN_STRINGS = /^ ?[.+,] |^\)+[;,.]?\s/;
