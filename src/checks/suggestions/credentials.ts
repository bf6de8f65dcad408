import { hasSecret } from '../../memory/text/secrets.ts';

/** Looser than the `secret` check: leaving a suggestion out costs little, and saving a password costs much. */
const LIKELY_CREDENTIAL =
  /--?(?:[\w-]*-)?(?:password|passwd|pass|token|secret|api-?key|auth)[= ](?!["']?\$)\S|\b\w*(?:PASSWORD|PASSWD|PWD|TOKEN|SECRET|_KEY|APIKEY)\w*=(?!["']?\$)\S|\bmysql\w* .*-p\S|\bsshpass\b|(?:-u|--user) \S+:\S|:\/\/[^\s/:]+:[^\s/@$]+@|authorization: (?!\w+ \$)|\bpassword\W{1,3}(?:is )?\S*\d/i;

export const carriesCredential = (text: string): boolean => LIKELY_CREDENTIAL.test(text) || hasSecret(text);
