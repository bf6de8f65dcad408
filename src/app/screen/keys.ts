import { isRewording } from '../batches.ts';
import { listOf } from './list.ts';
import { noFinding, noFix, noGroup, nothingToWrite, oneFix } from './refusals.ts';
import { type Selection, selectionOf, textFixOf } from './selection.ts';
import type { Mode, State } from './state.ts';

export interface Key {
  /** As `keyNameOf` gives them. */
  readonly keys: readonly string[];
  readonly label: string;
  readonly modes: readonly Mode[];
  /** A key has none if it is told of with its opposite. */
  readonly help?: string;
  /** Its word in the footer, where it has one. */
  readonly hint?: string | ((state: State) => string);
  /** It leads out of a state that the user is in, so a narrow footer keeps it. */
  readonly isWayOut?: true;
  /** Why it does nothing just now. */
  readonly unless?: (selection: Selection, state: State) => string | false;
  /** It writes nothing, so it may come from a burst of typing or a paste. */
  readonly isHarmless?: true;
}

const LIST: readonly Mode[] = ['list'];
const READING: readonly Mode[] = ['list', 'page', 'batch'];

const MOVING: readonly Mode[] = [...READING, 'plan'];
const PLAN: readonly Mode[] = ['plan'];

/** The handlers, the footer, the help and the docs all read this table. The footer keeps to its order. */
const KEYS = {
  apply: {
    keys: ['y'],
    label: 'y',
    modes: [...LIST, ...PLAN],
    help: 'apply the fix that is shown',
    hint: (state) => (selectionOf(state).preview ? 'apply' : 'type the text'),
    unless: (selection) => noFix(selection) || nothingToWrite(selection),
  },
  confirm: {
    keys: ['y'],
    label: 'y',
    modes: ['confirm', 'batch'],
    help: 'confirm',
    hint: (state) => (state.mode === 'batch' ? 'apply all' : 'yes, apply it'),
  },
  steps: {
    keys: ['p'],
    label: 'p',
    modes: LIST,
    help: 'pick the steps of a plan',
    hint: 'pick steps',
    unless: (selection) => noFix(selection) || (selection.steps.length === 0 && 'This fix has no steps.'),
    isHarmless: true,
  },
  toggleStep: {
    keys: ['space', 'enter'],
    label: 'space',
    modes: PLAN,
    help: 'leave the step out, or put it back',
    hint: 'leave out or put back',
    isHarmless: true,
  },
  fold: {
    keys: ['space', 'enter'],
    label: 'space',
    modes: LIST,
    help: 'fold or unfold a cause or group',
    hint: (state) => {
      const { row } = selectionOf(state);
      return row && row.kind !== 'item' && row.isFolded ? 'unfold' : '';
    },
    isHarmless: true,
  },
  skip: {
    keys: ['n'],
    label: 'n',
    modes: LIST,
    help: 'skip it for now',
    hint: 'skip',
    unless: noFinding,
    isHarmless: true,
  },
  dismiss: {
    keys: ['d'],
    label: 'd',
    modes: LIST,
    help: 'dismiss for good, or restore',
    hint: (state) => (selectionOf(state).mark === 'dismissed' ? 'restore' : 'dismiss'),
    unless: noFinding,
  },
  otherFix: {
    keys: ['tab'],
    label: 'tab',
    modes: LIST,
    help: 'show the next fix',
    hint: 'other fix',
    unless: oneFix,
    isHarmless: true,
  },
  chooseFix: { keys: ['f'], label: 'f', modes: LIST, help: 'choose the fix from a menu', unless: oneFix },
  edit: {
    keys: ['e'],
    label: 'e',
    modes: LIST,
    help: 'reword, or edit the new text',
    hint: (state) => {
      const fix = textFixOf(selectionOf(state), state);
      return fix && isRewording(fix) ? 'reword' : 'edit';
    },
    unless: (selection, state) =>
      noFix(selection) || (!textFixOf(selection, state) && 'This fix has no text to edit. Press o to open the file.'),
  },
  undo: {
    keys: ['u'],
    label: 'u',
    modes: LIST,
    help: 'undo the last fix or dismissal',
    hint: 'undo',
    unless: (_, { steps }) => steps.length === 0 && 'There is nothing to undo in this run.',
  },
  applyGroup: {
    keys: ['Y'],
    label: 'Y',
    modes: LIST,
    help: 'preview this fix for the group',
    hint: (state) => (selectionOf(state).row?.kind === 'group' ? 'fix all' : ''),
    unless: (selection) => (selection.row?.kind === 'group' ? noFinding(selection) : noFix(selection)),
  },
  skipGroup: { keys: ['N'], label: 'N', modes: LIST, help: 'skip the group', unless: noGroup, isHarmless: true },
  dismissGroup: { keys: ['D'], label: 'D', modes: LIST, help: 'dismiss the group, or restore', unless: noGroup },
  clearFilter: {
    keys: ['escape'],
    label: 'esc',
    modes: LIST,
    help: 'clear the filter',
    hint: (state) => (state.filter ? 'clear filter' : ''),
    isWayOut: true,
    isHarmless: true,
  },
  open: {
    keys: ['o'],
    label: 'o',
    modes: LIST,
    help: 'open the line in $EDITOR',
    hint: (state) => (selectionOf(state).fix ? '' : 'open'),
    unless: ({ item }) => !item && 'No finding is selected.',
  },
  applySafe: {
    keys: ['a'],
    label: 'a',
    modes: LIST,
    help: 'preview all safe fixes',
    hint: (state) => (selectionOf(state).fix?.safe ? 'all safe' : ''),
  },
  filter: {
    keys: ['/'],
    label: '/',
    modes: LIST,
    help: 'filter: text, check, severity',
    hint: (state) => (listOf(state).items.length > 1 ? 'filter' : ''),
    isHarmless: true,
  },
  stores: {
    keys: ['s'],
    label: 's',
    modes: LIST,
    help: 'pick a store',
    hint: (state) => (state.locations.length > 1 ? 'stores' : ''),
  },
  down: {
    keys: ['j', 'down'],
    label: 'j k',
    modes: MOVING,
    help: 'down, up; also ↓ ↑, PgDn PgUp',
    hint: (state) => (state.page ? 'scroll' : state.mode === 'plan' ? 'move' : ''),
    isHarmless: true,
  },
  up: { keys: ['k', 'up'], label: 'k ↑', modes: MOVING, isHarmless: true },
  pageDown: { keys: ['pagedown'], label: 'PgDn', modes: READING, isHarmless: true },
  pageUp: { keys: ['pageup'], label: 'PgUp', modes: READING, isHarmless: true },
  first: { keys: ['g', 'home'], label: 'g G', modes: READING, help: 'go to the top, the bottom', isHarmless: true },
  last: { keys: ['G', 'end'], label: 'G', modes: READING, isHarmless: true },
  nextGroup: {
    keys: [']', 'right'],
    label: '] [',
    modes: LIST,
    help: 'next, previous group; also → ←',
    isHarmless: true,
  },
  previousGroup: { keys: ['[', 'left'], label: '[ ←', modes: LIST, isHarmless: true },
  scrollDown: {
    keys: ['J', 'ctrl-d'],
    label: 'J K',
    modes: [...MOVING, 'confirm'],
    help: 'scroll the detail down, up',
    isHarmless: true,
  },
  scrollUp: {
    keys: ['K', 'ctrl-u'],
    label: 'K',
    modes: [...MOVING, 'confirm'],
    isHarmless: true,
  },
  zoom: {
    keys: ['z'],
    label: 'z',
    modes: LIST,
    help: 'enlarge or shrink the detail',
    hint: (state) => (state.isZoomed ? 'show the list' : ''),
    isWayOut: true,
    isHarmless: true,
  },
  changes: { keys: ['c'], label: 'c', modes: LIST, help: 'changes since your last review' },
  index: { keys: ['i'], label: 'i', modes: LIST, help: 'the index and its load cut' },
  health: { keys: ['h'], label: 'h', modes: LIST, help: 'the health table' },
  showDismissed: { keys: ['v'], label: 'v', modes: LIST, help: 'show or hide the dismissed' },
  rescan: { keys: ['r'], label: 'r', modes: LIST, help: 'rescan' },
  accept: {
    keys: ['enter'],
    label: 'enter',
    modes: ['filter', 'edit'],
    help: 'finish typing',
    hint: 'done',
    isHarmless: true,
  },
  toSubject: {
    keys: ['tab'],
    label: 'tab',
    modes: ['edit'],
    help: 'go to the words in question',
    hint: 'to the fault',
    unless: ({ item }, { value }) => !(item && value?.includes(item.finding.subject)) && 'They are not in this text.',
    isHarmless: true,
  },
  cancel: {
    keys: ['escape'],
    label: 'esc',
    modes: ['filter', 'edit'],
    help: 'cancel typing',
    hint: 'cancel',
    isHarmless: true,
  },
  back: {
    keys: ['escape', 'n', 'q', '?', 'h', 'i', 'c', 's', 'f', 'p'],
    label: 'esc',
    modes: ['plan', 'confirm', 'page', 'batch', 'stores', 'fixes'],
    help: 'go back',
    hint: 'back',
    isHarmless: true,
  },
  help: { keys: ['?'], label: '?', modes: LIST, help: 'this help', hint: 'help' },
  quit: { keys: ['q'], label: 'q', modes: LIST, help: 'quit, with a summary', hint: 'quit' },
} as const satisfies Record<string, Key>;

export type KeyCommand = keyof typeof KEYS;

export const KEY_ENTRIES = Object.entries(KEYS) as [KeyCommand, Key][];

export const keyFor = (name: string, mode: Mode): [KeyCommand, Key] | undefined =>
  KEY_ENTRIES.find(([, key]) => key.modes.includes(mode) && key.keys.includes(name));

export const LIST_KEYS = KEY_ENTRIES.flatMap(([, { modes, label, help }]) =>
  help && modes.includes('list') ? [{ label, help }] : [],
);
