export interface SecretPattern {
  readonly kind: string;
  /** Global. Its group `secret`, or else the whole match, is the part to hide. */
  readonly pattern: RegExp;
  /** The shape alone proves nothing, so the value must also look made by a machine or chosen as a password. */
  readonly loose?: true;
}

const SECRET_NAME = '(?:password|passwd|passphrase|secret|token|(?:api|access|private|secret|signing)[ _-]?key)';

export const SECRET_PATTERNS: readonly SecretPattern[] = [
  { kind: 'GitHub token', pattern: /\b(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})/dg },
  { kind: 'GitLab token', pattern: /\bglpat-[\w-]{20,}/dg },
  { kind: 'Anthropic key', pattern: /\bsk-ant-[\w-]{24,}/dg },
  { kind: 'OpenAI key', pattern: /\bsk-(?:(?:proj|svcacct|or-v1)-[\w-]{32,}|[A-Za-z0-9]{32,})/dg },
  { kind: 'Stripe key', pattern: /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{20,}/dg },
  { kind: 'AWS access key', pattern: /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg },
  { kind: 'Google key', pattern: /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{24,})/dg },
  { kind: 'Slack token', pattern: /\b(?:xox[abeprs]|xapp)-\d[A-Za-z0-9-]{16,}/dg },
  { kind: 'Slack webhook', pattern: /hooks\.slack\.com\/services\/(?<secret>T\w+\/B\w+\/\w{20,})/dg },
  { kind: 'npm token', pattern: /\bnpm_[A-Za-z0-9]{36}\b/dg },
  { kind: 'PyPI token', pattern: /\bpypi-AgE[\w-]{40,}/dg },
  { kind: 'Hugging Face token', pattern: /\bhf_[A-Za-z0-9]{34,}/dg },
  { kind: 'SendGrid key', pattern: /\bSG\.[\w-]{20,}\.[\w-]{40,}/dg },
  { kind: 'JSON web token', pattern: /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{16,}/dg },
  {
    kind: 'private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n)+(?<secret>[A-Za-z0-9+/=]{20,}(?:(?:\s|\\n)+[A-Za-z0-9+/=]{4,}(?=[\r\n\\]|\s*-----|$))*)/dg,
  },
  { kind: 'password in a URL', pattern: /:\/\/[^\s:/@]{0,64}:(?<secret>[^\s/@`]{4,128})@[\w[]/dg, loose: true },
  { kind: 'database password', pattern: /\bmysql\w* [^\n`]{0,80}?-p(?<secret>[^\s"'`]{8,64})/dg, loose: true },
  { kind: 'bearer token', pattern: /\b(?:Bearer|Authorization: Basic) (?<secret>[\w.~+/-]{20,}=*)/dg, loose: true },
  {
    kind: 'password or key',
    pattern: new RegExp(
      `${SECRET_NAME}["'\`*]{0,2}(?: ?[:=]\\*{0,2} ?| is | (?=[\\w+/-]{20}))["'\`]?(?<secret>[^\\s"'\`,;|]{7,200}[^\\s"'\`,;|.)])`,
      'dgi',
    ),
    loose: true,
  },
];

/** A text with none of these cannot match a pattern above. It spares most texts the long search. */
export const SECRET_HINTS: readonly RegExp[] = [
  // In several parts because an expression whose choices all start with a rare character, or are all long, is searched far faster.
  /passw|passp|secret|token|mysql/i,
  /(?:api|ess|ate|ing)[ _-]?key/i,
  /[_:.-](?:(?<=gh[pousr]_|github_|glpat-|sk-|[sr]k_|whsec_|GOCSPX-|xox.-|xapp-|npm_|pypi-|hf_|SG\.|slack\.)|\/\/)/,
  /A[KS]IA|AIza|eyJ|Bearer |Basic |PRIVATE/,
];

export const PLACEHOLDER =
  /example|placeholder|redacted|change.?(?:me|it)|your|dummy|sample|fake|x{4}|0{8}|\*{3}|•|\.{3}|…|[<>{}]|^\$[A-Z_(]|^%\w+%/i;

/** Values that everyone uses for a local service, or in a tutorial. */
export const STOCK_PASSWORD =
  /^(?:my|test|dev|local|super|db)?[_-]?(?:pass(?:word|wd)?|secret|token|admin|root|test|postgres|mysql|guest|user|dev|local|redis|minio(?:admin)?)[_-]?(?:1234?5?6?|1)?!?$/i;
