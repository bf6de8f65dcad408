import { phraseList } from '../../../memory/text/words.ts';

/** Ways to say one thing, a line each, with the one that is compared first. Regular inflections need no entry. */
export const SYNONYMS: readonly (readonly string[])[] = `
  ask, approval, approve, permission, confirm, confirmation, sign off, signoff, signs off, go ahead from, my go ahead, a go ahead, my ok, my okay, green light, check with me, check with us, check with the user, check with her, check with him, check in with, check in first, check first, consult, a yes, says yes, thumbs up, being told, be told, say so, consent, blessing
  commit, check in, checked into, git, version control, source control
  pr, prs, pull request, merge request, mr, mrs
  edit, modify, touch, alter, tweak, change
  upgrade, bump, update, increment
  delete, remove, erase, purge, wipe, prune, drop, clear, discard, removal, throw away, get rid of, tear down
  swallow, suppress, silence, mute, paper over, suppression
  error, exception, err, failure
  throw, raise, threw, thrown
  mock, stub, fake, test double
  dependency, dep, library, lib, package, gem, crate
  database, db
  app, application
  test, test suite, spec
  e2e, end to end
  production, prod
  dev, development, developer
  config, configuration, configure, cfg
  environment, env
  variable, var
  function, func, fn, method
  parameter, param, argument, arg
  directory, dir, folder
  documentation, doc, document
  docstring, doc comment, javadoc, kdoc, rustdoc, godoc, jsdoc
  annotation, annotate, type hint, type annotation
  repository, repo
  kubernetes, k8s
  postgres, postgresql, pg
  javascript, js
  typescript, ts
  main, master, trunk
  deploy, deployment, roll out, rollout, ship, redeploy
  release, publish
  retry, rerun, re run, re try
  flaky, flake, flakiness
  log, logger
  secret, credential, password, creds, api key
  auth, authentication, authenticate
  certificate, cert
  license, licence
  color, colour
  localize, localise, localization, localisation, translate, translation, i18n
  serialize, serialise, serialization, serializer
  optimize, optimise, optimization, optimisation
  minify, minification, minified
  verify, verification
  validate, validation
  migrate, migration
  inject, injection, di
  format, formatter, reformat
  compile, compiler, compilation
  encrypt, encryption
  sign, signature
  timeout, time out, timed out
  retention, retain
  expire, expiry, expiration, lifetime, ttl, valid for, last for
  character, char
  maximum, max, cap, limit, ceiling, at most, no more than, no longer than, upper bound
  minimum, min, floor, at least, oldest, lowest, no less than, no fewer than
  wildcard, glob, star import
  hardcode, hard code, hardcoded, bake in, baked in, literal, inline
  flag, feature flag, feature toggle, toggle
  healthcheck, health check, health, liveness
  coauthor, co author, co authored by, coauthored
  changelog, change log, release notes
  lockfile, lock file
  dryrun, dry run
  backup, back up, backed up
  shutdown, shut down, power off
  temporary, temp, tmp, throwaway
  email, mail, mailer, e mail
  sound, audio, sfx
  allocate, allocation, malloc, alloc
  checkpoint, model weights
  identifier, id
  plot, chart, figure, graph
  depth, deep
  width, wide
  height, high, tall
  rotate, rotation
  suffix, end in, end with
  prefix, start with, begin with
  lint, linter
  macos, mac, osx
  fallback, fall back
  mutate, mutation
  shortcut, keybinding, hotkey
  pipe, pipeline
  network, netcode
  hyperparameter, hparam
  alias, aliases
  gpg, pgp
  timezone, time zone, tz
  username, user name
  frontend, front end
  backend, back end
  text, string, wording
  image, picture
  asynchronous, async
  synchronous, sync
  context, ctx
  issue, ticket
  review, reviewer
  summary, summarize, summarise, recap
  reply, respond, answer, response
  benchmark, bench
  experiment, experimental, exploratory, try out
  generate, regenerate, autogenerate, generator, codegen
  install, installation
  autoscale, autoscaler, hpa, scale
  memory, ram, heap
  index, indices
  snapshot, golden, baseline
  implementation, implement, impl
  refactor, restructure
  store, save, persist, stash, persistence, storage
  select, choose, chosen, selection
  readonly, read only, immutable
  emoji, emojis
  user facing, user visible
  third party, thirdparty, external
  build, built, rebuild, rebuilt
  send, sent
  catch, caught
  hide, hidden
  freeze, frozen
  child, children
`
  .trim()
  .split('\n')
  .map(phraseList);
