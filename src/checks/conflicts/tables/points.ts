// `npm run fit` rewrites the numbers in this file. It never turns a sign's points from for to against, or back.

/** What two statements differ in, and the points that this starts with. */
export const GROUNDS = {
  tool: 14,
  setting: 22,
  ownedSetting: 3,
  home: 70,
  portablePath: 37,
  place: 17,
  replacedName: 35,
  bannedName: -3,
  stance: -32,
  mirror: 7,
  sequence: 19,
  amount: -22,
  path: -39,
  name: -39,
  noun: -44,
  word: -33,
};

/** Signs that two statements are in conflict, and with points below zero, that they are not. */
export const SIGNS = {
  // Whether they are about the same thing.
  shareTwoWords: 6,
  shareThreeWords: 9,
  sharePhrase: 6,
  coversRule: 4,
  coversThirdOfMemory: 9,
  coversHalfOfMemory: 4,
  coversMemory: 3,
  ruleHasNoSubject: -14,
  otherQualifier: -13,
  otherOpening: -17,
  otherHeading: -30,
  otherOwner: -6,

  // Whether the rule holds for the memory's case.
  otherScope: -42,
  otherEnvironment: -19,
  otherPart: -19,
  otherSurroundings: -7,
  otherAmount: -25,
  outsideRule: -27,
  ruleMakesException: -13,
  touchesException: -14,
  fallsUnderException: -16,
  fallsUnderLeave: -28,

  // Whether each lays something down.
  ruleExcludesOthers: 1,
  memoryGivesOrder: 11,
  clauseGivesOrder: 2,
  clauseDescribes: -8,
  clauseTellsOfHarm: -24,
  memoryPutsRight: -20,
  memoryOpensWithOwnSubject: -7,
  memoryOpensWithGerund: -8,
  memoryDeniesTwice: -17,
  memoryIsFirm: -8,
  memoryHasPastVerb: -9,
  historyNearby: -10,
  orderFollows: -9,

  // Whether they are prose that explains, where words meet by chance.
  ruleIsLong: -13,
  ruleHasManyClauses: -10,
  ruleHasMuchCode: -10,
  ruleIsInProse: -13,
  ruleLeadsIn: -7,
  memoryIsLong: -2,
  memoryHasManyClauses: -3,
  memoryHasMuchCode: -12,
  memoryIsInProse: -18,
  memoryIsEntry: -11,
  memoryLeadsIn: -7,

  // Of a ban and a wish.
  runsWhatIsBanned: 20,
  sameCode: 10,
  meetsCaseOfBan: 9,
  crosswise: 8,
  wishIsForAll: 3,
  banIsVerdict: 12,
  banIsSwitch: 7,
  banIsContrast: -10,
  otherIdentifier: -22,
  memoryBansOther: -9,
  bothWish: -10,
  lacksCaseOfBan: -4,
  lacksBannedName: -10,

  // Of two values.
  onlyValues: 6,
  ruleEndsWithValue: 4,
  sameShape: 8,
  bothCode: 9,
  bothRare: 5,
  bothAfterPreposition: 11,
  opposites: 19,
  onAsking: 5,
  sameWordTurned: -37,

  // Of two tools.
  toolMayBeWord: -19,
  talkOfRegistry: -22,
  toolIsRun: 26,
  toolAtItsJob: 2,
  toolIsOnlyBanned: -16,
  toolIsOnlyNamed: -23,
  ruleOnlyNamesTool: -11,
  toolIsPlace: -16,
};

export type Ground = keyof typeof GROUNDS;
export type Sign = keyof typeof SIGNS;
export type Signs = { readonly [sign in Sign]?: boolean };
