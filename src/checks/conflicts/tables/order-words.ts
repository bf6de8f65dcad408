import { anyPhrase, wordSet } from '../../../memory/text/words.ts';

/** A clause with one of these as its verb describes, and gives no order. */
export const DESCRIBES = anyPhrase('is, are, has, have, does, lives, live, contains, returns, exists, happens, will');

export const NOT_A_VERB = /(?:s|ed|ing|ly|tion|ble|[ae]nt|al|ive|ous|ic|[kz]en|ter|^(?:no|new|old|full))$/;

/** Makes a sentence a rule, even among notes. */
export const FIRM = anyPhrase(
  `always, never, must, don't, do not, only, forbidden, banned, prohibited, required, mandatory`,
);

export const OPENS_FIRMLY = /^\W*(?:always|never|don't|do not)\b|\bmust\b/i;

export const UNIVERSAL = anyPhrase(
  `always, every, each, all, everything, anything, everywhere, must, required, needs, mandatory, only, any`,
);

export const EXCLUSIVE = anyPhrase(`only, nothing else, exclusively, always, any other, must`);

/** Says what is to be done, as opposed to what happens. */
export const DIRECTIVE = anyPhrase(`
  always, never, must, should, shall, don't, do not, avoid, prefer, prefers, preferred, fine, ok, okay, allowed, can be, may be, likes,
  wants, needs a, needs an, need a, needs to, need to, required, forbidden, banned, prohibited, go ahead, feel free, convention, policy, rule is, rule:, just, please, gets, no need, off limits, off-limits, discouraged, not to be, is to be, are to be, way to go, hard no, review blocker, best to, are best, is best, better to, wants to, doesn't want, acceptable, encouraged,
  welcome, stays, stay, always be, has to, have to, mandatory, shouldn't, mustn't, may not, ought to, meant to, supposed to, best left,
  no place, no-go, frowned on, frowned upon, out of the question, steer clear, quickest way, easiest way, best way, from now on, can go, can do without, can skip, fair game, not welcome, belongs, belong, goes in, go in, goes through, house style, is how, the way to
`);

export const IMPERATIVES = wordSet(`
  accept activate add address adjust aim allocate allow amend annotate answer append apply approve archive ask assert
  assign assume attach authenticate backfill bake batch begin bind boot bring build bump bundle bypass cache calculate
  call cancel capture carve cast catch chain change check cherry-pick choose clean clear clone close collapse collect
  combine comment commit compare compile compress compute concatenate configure connect construct consume continue
  convert copy cover create cross-compile cut debug decide declare decode decorate defer define delegate delete depend
  deploy derive describe destroy detect disable disarm discard dispatch dispose dive document download drain draw drop
  dump duplicate echo edit embed emit enable encode encrypt end enforce enqueue ensure escape evaluate exclude exec
  execute exit expand expect explain export expose extend extract feed fetch fill filter find finish fix flash flatten
  flip flush fold follow force force-push fork format forward freeze gate generate get give go grab grant group guard
  hand hand-edit handle hang hard-code hardcode hardwire hash hide hit hold hook ignore implement import include
  increase increment indent inherit initialize inject inline insert inspect install instantiate interpolate invoke
  iterate join keep kick land launch lay leave let limit lint list listen load lock log loop lower make manage mark
  match measure merge migrate mix mock modify monkey-patch mount move mutate name nest notify omit open order organise
  organize override overwrite pack pad paginate panic parse pass paste patch pause peek persist pick pickle pin pipe
  place point poll populate post prefer prefix preload prepare prepend preserve print proceed promote prompt protect
  provide provision prune publish pull push put query quote raise reach read rebase rebuild recompute record redirect
  reduce refactor refer reference refresh regenerate register reject reload rely remove rename render repeat replace
  reply report represent request require rerun reset resize resolve respond restart restore retain retrieve retry
  return reuse revert review roll rotate run save scaffold scale scan schedule score seed select send separate
  serialise serialize serve set share ship show shuffle sign silence skip slap sleep snap sort specify spin split
  spread sprinkle squash ssh stage start stash stick stop store strip stub submit subscribe substitute suffix
  summarise summarize supply suppress swallow swap switch sync tag tail take target tell terminate test throttle throw
  tidy toggle tokenize touch trace track train transform translate treat trigger trim truncate trust try tune turn
  tweak type undo unlock unwrap update upgrade upload upsert use validate vary vendor verify wait watch wire work wrap
  write zip
`);

/** A clause that opens with one of these names a thing only to be rid of it. */
export const UNDOING = wordSet('replace expand convert rewrite reject eliminate revert swap');

export const EXCUSES = /\b(?:not (?:required|needed|necessary|mandatory)|optional)\W*$/i;

/** Deeds of which none is another's synonym, so that a ban on one leaves the others free. */
export const DEEDS = wordSet('edit modify delete commit push pull read open run rename move import review regenerate');
