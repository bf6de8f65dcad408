import type { Finding } from '../../checks/check.ts';
import { safeBatchOf } from '../batches.ts';
import { measureHealth } from '../reports/health.ts';
import { type KeyCommand, keyFor } from './keys.ts';
import { editableOf, previewOf } from './like-fixes.ts';
import { dueAmong, type Item, listOf, markOf } from './list.ts';
import { likeFixesInReach, reachOf, selectionOf, textFixOf } from './selection.ts';
import type { Session } from './session.ts';
import { isInScope, type Page, type State } from './state.ts';
import { afterKey } from './typing.ts';
import { detailViewOf } from './views/detail-view.ts';
import { editorRowsOf } from './views/editor-view.ts';
import { isTooSmall, layoutOf } from './views/layout.ts';
import { batchPage, changesPage, HELP_PAGE, healthPage, indexPage, pageViewOf } from './views/pages.ts';

/** What the screen needs of the terminal that it runs in. */
export interface Outside {
  /** Gives a complaint if the editor could not be started. */
  edit(file: string, line: number): string | undefined;
  leave(how: 'quit' | 'interrupt'): void;
  suspend(): void;
  fail(error: unknown): void;
}

/** A held key repeats faster than this, and nobody reads a diff so quickly. */
const KEY_REPEAT_MS = 80;
const EVERYTHING = Number.MAX_SAFE_INTEGER;

/** What a `y` would agree to. It counts only if this very thing has been drawn. */
const offerOf = (state: State): unknown => (state.mode === 'batch' ? state.page : selectionOf(state).preview);

/** Turns keys into actions and writes. */
export class Controls {
  readonly #session: Session;
  readonly #outside: Outside;
  #drawn: State | undefined;
  #lastYes = Number.NEGATIVE_INFINITY;

  constructor(session: Session, outside: Outside) {
    this.#session = session;
    this.#outside = outside;
  }

  /** Keys that were typed before a frame was drawn are read in the next turn of the event loop, so it counts from then. */
  noteDrawn(state: State): void {
    setImmediate(() => {
      this.#drawn = state;
    });
  }

  /** `names` are the keys of one read from the terminal. More than one is a burst or a paste. */
  press(names: readonly string[]): void {
    if (this.#session.state.notice) this.#session.dispatch({ type: 'set', values: { notice: undefined } });
    for (const name of names) {
      if (name === 'ctrl-c') this.#outside.leave('interrupt');
      else if (name === 'ctrl-z') this.#outside.suspend();
      else if (!isTooSmall(this.#session.state.size)) this.#pressOne(name, names.length > 1);
      else if (name === 'q') this.#outside.leave('quit');
    }
  }

  #pressOne(name: string, isBurst: boolean): void {
    const session = this.#session;
    const { state } = session;
    const [command, key] = (isBurst && state.mode === 'edit' ? undefined : keyFor(name, state.mode)) ?? [];
    if (!command || !key) {
      if (state.mode !== 'filter' && state.mode !== 'edit') return;
      const text = state.mode === 'filter' ? state.filter : (state.value ?? '');
      const typed = afterKey({ text, cursor: state.cursor }, name, () => editorRowsOf(state));
      session.dispatch({ type: 'type', mode: state.mode, ...typed });
      return;
    }
    const isUnseen = name === 'y' && !this.#isSeen(state);
    const refusal = key.unless?.(selectionOf(state), state);
    if (!key.isHarmless && (isBurst || isUnseen))
      session.tell('Too quick: look at the screen, then press the key again.', 'warning');
    else if (refusal) session.tell(refusal, 'warning');
    else if (key.isHarmless || !session.isBusy)
      Promise.resolve(this.#handlers(state)[command]()).catch(this.#outside.fail);
  }

  #isSeen(state: State): boolean {
    const now = performance.now();
    const isRepeat = now - this.#lastYes < KEY_REPEAT_MS;
    this.#lastYes = now;
    const drawn = this.#drawn;
    return (
      !isRepeat && drawn?.mode === state.mode && drawn.selected === state.selected && offerOf(drawn) === offerOf(state)
    );
  }

  #handlers(state: State): Record<KeyCommand, () => unknown> {
    const session = this.#session;
    const { dispatch, scanner } = session;
    const selection = selectionOf(state);
    const { item, due, fix, fixes, steps, stepAt, preview } = selection;
    const scrollBy = (lines: number): void => {
      const { top, lines: all, height } = state.page ? pageViewOf(state, state.page) : detailViewOf(state);
      dispatch({ type: 'set', values: { scroll: Math.max(0, Math.min(all.length - height, top + lines)) } });
    };
    const move = (by: number): void => {
      if (state.page) scrollBy(by);
      else if (state.mode !== 'plan') dispatch({ type: 'move', by });
      else
        dispatch({ type: 'set', values: { planStep: (steps[stepAt + by] ?? steps[stepAt])?.id, scroll: undefined } });
    };
    const pageHeight = (state.page ? layoutOf(state).page : layoutOf(state).list).height - 3;
    const halfDetail = Math.ceil(layoutOf(state).detail.height / 2);
    const show = (page: Page): void => dispatch({ type: 'mode', mode: page.batch ? 'batch' : 'page', page });
    const edit = (): void => {
      const textFix = textFixOf(selection, state);
      const input = textFix && editableOf(textFix)?.input;
      if (textFix && textFix !== fix) dispatch({ type: 'choose', fixAt: fixes.indexOf(textFix) });
      const text = session.state.value ?? input?.initial ?? input?.draft ?? '';
      dispatch({ type: 'type', mode: 'edit', text, cursor: text.length });
    };
    const applyShown = (): unknown => preview && session.apply(preview);
    const dismiss = (items: readonly Item[]): unknown => {
      const { mark, due: own } = dueAmong(state, items);
      return session.dismiss(
        own.map(({ finding }) => finding),
        mark !== 'dismissed',
      );
    };
    const inScope = state.locations.filter((location) => isInScope(location, state.scope));
    const lastStep = state.steps.at(-1);

    return {
      apply: () =>
        !preview
          ? edit()
          : preview.taken.some((one) => one.fix.caution)
            ? dispatch({ type: 'mode', mode: 'confirm' })
            : applyShown(),
      confirm: () => (state.page?.batch ? session.apply(state.page.batch) : applyShown()),
      steps: () => dispatch({ type: 'mode', mode: 'plan' }),
      toggleStep: () => steps[stepAt] && dispatch({ type: 'toggleStep', id: steps[stepAt].id }),
      skip: () => dispatch({ type: 'skip', items: due }),
      dismiss: () => dismiss(due),
      applyGroup: () => {
        const like = likeFixesInReach(state);
        return typeof like === 'string'
          ? session.tell(like, 'warning')
          : show(batchPage(like.preview, like.unlike, state));
      },
      skipGroup: () => dispatch({ type: 'skip', items: reachOf(state) }),
      dismissGroup: () => dismiss(reachOf(state)),
      otherFix: () => dispatch({ type: 'choose', fixAt: ((state.fixAt ?? 0) + 1) % fixes.length }),
      chooseFix: () => dispatch({ type: 'mode', mode: 'fixes' }),
      edit,
      undo: () => lastStep && session.undo(lastStep),
      fold: () => dispatch({ type: 'fold' }),
      clearFilter: () => dispatch({ type: 'cancel' }),
      open: () => item && this.#openInEditor(item.finding),
      applySafe: () => {
        const batch = safeBatchOf(
          listOf(state)
            .items.filter((one) => markOf(state, one) === 'open')
            .map(({ finding }) => finding),
        );
        return batch.taken.length > 0
          ? show(batchPage(previewOf(batch), 0, state))
          : session.tell('No fix in this list is safe to make without a look.');
      },
      filter: () => dispatch({ type: 'type', mode: 'filter', text: state.filter, cursor: state.filter.length }),
      stores: () => dispatch({ type: 'mode', mode: 'stores' }),
      down: () => move(1),
      up: () => move(-1),
      pageDown: () => move(pageHeight),
      pageUp: () => move(-pageHeight),
      first: () => move(-EVERYTHING),
      last: () => move(EVERYTHING),
      nextGroup: () => dispatch({ type: 'jump', by: 1 }),
      previousGroup: () => dispatch({ type: 'jump', by: -1 }),
      scrollDown: () => scrollBy(halfDetail),
      scrollUp: () => scrollBy(-halfDetail),
      zoom: () => dispatch({ type: 'set', values: { isZoomed: !state.isZoomed, scroll: undefined } }),
      changes: () => show(changesPage(state)),
      index: () => {
        const page = indexPage(state);
        return page ? show(page) : session.tell('This store has no index.');
      },
      health: async () => show(healthPage(await measureHealth(scanner.workspace, inScope))),
      showDismissed: () => {
        dispatch({ type: 'showDismissed' });
        session.tell(
          state.showsDismissed
            ? 'Dismissed findings are hidden.'
            : 'Dismissed findings are shown with ×. Press d on one to restore it.',
        );
      },
      rescan: async () => {
        await session.rescan();
        session.tell('Rescanned.');
      },
      accept: () =>
        state.mode === 'edit' && state.value?.trim() === ''
          ? session.tell('Type some text, or press esc and tab to a fix that removes it.', 'warning')
          : dispatch({ type: 'mode', mode: 'list' }),
      toSubject: () => {
        const [text, subject] = [state.value ?? '', item?.finding.subject ?? ''];
        dispatch({ type: 'type', mode: 'edit', text, cursor: text.indexOf(subject) + subject.length });
      },
      cancel: () => dispatch({ type: 'cancel' }),
      back: () => dispatch({ type: 'mode', mode: 'list' }),
      help: () => show(HELP_PAGE),
      quit: () => this.#outside.leave('quit'),
    };
  }

  async #openInEditor({ file, line }: Finding): Promise<void> {
    const complaint = this.#outside.edit(file, line ?? 1);
    await this.#session.rescan();
    this.#session.tell(complaint ?? 'Checked again.', complaint ? 'error' : 'accent');
  }
}
