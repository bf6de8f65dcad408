// `npm run fit` rewrites the numbers in this file. It never turns a sign's points from for to against, or back.

/** What two statements differ in, and the points that this starts with. */
export const GROUNDS = {
  tool: 14,
  setting: 23,
  ownedSetting: 2,
  home: 71,
  portablePath: 36,
  place: 17,
  replacedName: 35,
  bannedName: 5,
  stance: -31,
  sequence: 20,
  amount: -22,
  path: -40,
  name: -40,
  noun: -45,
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
  coversHalfOfMemory: 6,
  ruleHasNoSubject: -14,
  otherQualifier: -13,
  otherOpening: -17,
  otherHeading: -30,
  otherOwner: -7,

  // Whether the rule holds for the memory's case.
  otherScope: -42,
  otherEnvironment: -19,
  otherPart: -19,
  otherSurroundings: -7,
  otherAmount: -26,
  outsideRule: -26,
  ruleMakesException: -14,
  touchesException: -15,
  fallsUnderException: -16,
  fallsUnderLeave: -27,

  // Whether each lays something down.
  ruleExcludesOthers: 1,
  memoryGivesOrder: 10,
  clauseGivesOrder: 2,
  clauseDescribes: -8,
  clauseTellsOfHarm: -25,
  memoryPutsRight: -19,
  memoryOpensWithOwnSubject: -7,
  memoryOpensWithGerund: -8,
  memoryDeniesTwice: -19,
  memoryIsFirm: -9,
  memoryHasPastVerb: -9,
  historyNearby: -10,
  orderFollows: -10,

  // Whether they are prose that explains, where words meet by chance.
  ruleIsLong: -14,
  ruleHasManyClauses: -12,
  ruleHasMuchCode: -9,
  ruleIsInProse: -14,
  ruleLeadsIn: -8,
  memoryIsLong: -2,
  memoryHasManyClauses: -3,
  memoryHasMuchCode: -12,
  memoryIsInProse: -19,
  memoryIsEntry: -12,
  memoryLeadsIn: -7,

  // Of a ban and a wish.
  mirrored: 1,
  runsWhatIsBanned: 21,
  sameCode: 9,
  meetsCaseOfBan: 9,
  crosswise: 8,
  wishIsForAll: 3,
  banIsVerdict: 12,
  banIsSwitch: 7,
  banIsContrast: -11,
  otherIdentifier: -22,
  memoryBansOther: -9,
  bothWish: -9,
  lacksCaseOfBan: -3,
  lacksBannedName: -10,

  // Of two values.
  onlyValues: 6,
  ruleEndsWithValue: 4,
  sameShape: 8,
  bothCode: 9,
  bothRare: 4,
  bothAfterPreposition: 11,
  opposites: 20,
  onAsking: 4,
  sameWordTurned: -37,

  // Of two tools.
  toolMayBeWord: -19,
  talkOfRegistry: -22,
  toolIsRun: 26,
  toolAtItsJob: 2,
  toolIsOnlyBanned: -16,
  toolIsOnlyNamed: -23,
  ruleOnlyNamesTool: -12,
  toolIsPlace: -16,
};

export type Ground = keyof typeof GROUNDS;
export type Sign = keyof typeof SIGNS;
export type Signs = { readonly [sign in Sign]?: boolean };
