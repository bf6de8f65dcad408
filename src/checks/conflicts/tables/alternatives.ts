/** Words of which one rules out the others, a line each. `a|b` mean the same, and `_` joins the words of a phrase. */
export const ALTERNATIVES: Readonly<Record<string, string>> = {
  'the environment':
    'production|prod|live_site staging sandbox|playground perf qa preview canary dev|development test_env|test_environment',
  'the place':
    'local|locally|laptop|workstation|my_machine|own_machine|anyone_machine|host|natively|native ci|pipeline|runner|builder|release_job|build_farm|build_server|workflow bastion|jump_host container|devcontainer vm server|box login_node compute_node emulator|simulator physical|real_device|phone|handset cloud|remote',
  'the access': 'public|exported private internal protected',
  'the way to merge': 'squash|squashed rebase|rebased|rebasing merge_commit fast_forward',
  'the case':
    'snake_case|snake camel_case|camel pascal_case|pascal kebab_case|kebab uppercase|upper_case|all_caps|capitals lowercase|lower_case title_case sentence_case',
  'the tense': 'imperative past_tense present_tense',
  'the unit': 'px|pixel rem em pt dp',
  'the kind of key': 'uuid|guid ulid bigint|integer|serial|auto_increment|autoincrement',
  'the kind of number': 'integer|int|cents float|double decimal',
  'the language':
    'english german french spanish dutch italian portuguese japanese chinese korean russian polish swedish',
  'the spelling': 'british|uk american',
  'the build': 'release debug',
  'the byte order': 'big_endian little_endian',
  'the theme to edit': 'child parent',
  'the unit of angle': 'radian degree',
  'the day': 'monday tuesday wednesday thursday friday saturday sunday',
  'how often': 'hourly daily|nightly weekly fortnightly monthly quarterly yearly|annually',
  'the format': 'json yaml|yml toml xml csv tsv parquet avro protobuf orc ini',
  'the media format': 'png jpeg|jpg webp avif svg gif pdf ogg wav mp3 flac',
  'the compression': 'zstd snappy gzip lz4 brotli bzip2 xz',
  'the hash': 'bcrypt argon2|argon2id scrypt pbkdf2 md5 sha1 sha256',
  'the protocol': 'rest graphql grpc soap',
  'the shell': 'bash zsh fish sh|posix powershell|pwsh',
  'the log level': 'trace debug info warn|warning',
  'the side': 'client_side|browser server_side|backend',
  'the channel': 'stable nightly beta',
  'the size of a step': 'major minor patch',
  'the architecture': 'arm64|aarch64|arm|graviton amd64|x86|x64',
  'the precision': 'fp16 bf16 fp32 fp8',
  'the kind of export': 'named default',
};

export const ASKING = 'who decides';

/** Families of two, written the same way. To refuse one is to choose the other. */
export const OPPOSITES: Readonly<Record<string, string>> = {
  'the reach': 'global|globally|system_wide|system local|locally|per_project|venv|virtualenv',
  'who does it':
    'by_hand|hand_edit|hand_written|manual|manually|yourself|myself automatic|automatically|automated|ci|pipeline|bot|generated|release_job|workflow',
  'the grouping':
    'separate|separately|its_own|their_own|individually|one_at_a_time|at_a_time|one_per together|bundle|bundled|combine|at_once|one_go|single_pr|single_pull|single_commit|single_deploy|single_big|one_big|one_pr|same_pr|same_commit|same_pull|same_change',
  'what is seen': 'hidden|hide exposed|expose|visible',
  'the length': 'short|brief|terse|concise long|detailed|verbose|lengthy',
  'the state': 'draft ready',
  'the kind of path': 'absolute relative',
  'the way to wait': 'synchronous|synchronously|sync asynchronous|asynchronously|async',
  'the way to load': 'lazy|lazily|on_demand eager|eagerly',
  'the way to change': 'readonly|read_only|immutable writable|mutable|read_write',
  'the way to link': 'static|statically dynamic|dynamically',
  'the way to pin': 'exact|pin|pinned range|caret|tilde|floating|latest',
  'the way to delete': 'soft hard',
  'the form': 'singular plural',
  'the theme': 'light dark',
  'the orientation': 'portrait landscape',
  'the brace style': 'own_line|next_line|new_line|allman same_line',
  'where tests go': 'beside|alongside|next_to|colocated|co_located top_level|root',
  'the database node': 'replica primary',
  'the time zone': 'utc local_time|europe|america|asia',
  'the stream': 'stdout stderr',
  [ASKING]:
    'ask|asking|asked|waiting|approved|confirmation|confirming|checking_in|reviewed|approval|approve|sign_off|signed_off|permission|confirm|wait|human|an_ok|check_with|check_in_first|my_ok|show_me|tell_me|my_go_ahead|a_go_ahead straight_away|right_away|immediately|yourself|myself|auto_approve|auto_merge|self_merge|unprompted|unasked|dive_straight|dive_right|carry_on|freely|own_initiative|anyway|regardless',
};

/** Two statements that differ in one of these, and in something else, are about different cases. */
export const SURROUNDINGS: ReadonlySet<string> = new Set([
  'the environment',
  'the place',
  'the access',
  'the build',
  'the side',
]);
