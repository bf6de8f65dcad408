/**
 * Words that say little by being shared. Each was found, in some inflection, in the instructions or the memory of at
 * least 70 of 169 public repositories.
 */
export const EVERYDAY_WORDS = `
  about above absolute abstraction acceptance access account accumulate across act action active actually adapter add
  added addition address affected after again against agent aggregate alignment all allow alone alongside already also
  alternative always ambiguous analysis analyze and another answer any anything anywhere app appear append application
  apply approach appropriate approval architecture are area argument around array artifact ask assertion assignment
  assume assumptions async attempt attribute audit auth authentication author authoritative automatically automation
  available avoid away back backend background bad badge bar bare based baseline batch because becomes been before
  begins behavior behind being belongs below best better between beyond binary binding block blocker body both bottom
  bound boundary branch break brief broken browser budget bug build built bundle business but button bypass cache call
  callback caller can cannot canonical cap capability capture card carries cases catch category caught cause chain
  change characters check checklist choice cite claim class clean cleanup clear clearly click client close code
  codebase collection color column combined come command comment commit common communication compare comparison
  compatibility compile complete complex compliance component compose composition computed concerns concise concrete
  concurrent conditions confidence config configuration confirmed conflict connection consider consistent console
  constant constraints construction consumer container content context continue contract control conventions
  conversation convert coordination copy core correct correctly corresponding cost could count coverage covers crash
  create creation credentials criteria critical current custom cycle dashboard data database date days dead debugging
  decide decisions declared dedicated deep default deferred defined definition degrades delegate delete deliberately
  dependency deploy deployment deps derived describe description design details detection determine deterministic dev
  development did diff different direct directly directory disabled discover discovery disk dispatch display distinct
  divergence docs document does doing domain done down draft drift drive dropped duplicate during dynamic each earlier
  early easy edge edit effect either element else email embedded emits empty enabled encoding end endpoint enforced
  engine enough ensure entire entity entry enum env environment equal equivalent error escape established etc evaluate
  even event ever every everything evidence exact exactly example exception excluded exclusion execution existing exit
  expand expected experience explain explanation explicit explicitly exploration export exposed extend extension
  external extra extraction facts fails failure fallback falls false fast feature feed feedback feel fetch field file
  fill filter final findings fine finished fires first fits fix fixture flag flat flow focus focused follow for force
  form format forward found four frame framework free fresh from frontend full fully function future gap gate generic
  genuinely get git given gives global goal goes good gotchas green grep ground group grow guard guess guidance guide
  had hand handler handling happens hard hardcoded has have header heading help helper here hidden hides hierarchy
  high history hit holds hook host how https human idempotent identify identity ignored image immediately impact
  implementation import improvement include inconsistent incremental independent index indicator individual inference
  information infrastructure inherit initial injection inline input insert inside inspect installed instance instead
  instructions integration intended intent interactive interface internal interpretable into introduced invalid invent
  investigation invoke involves isolation issue items iteration its itself job just keep kept key know knowledge known
  label lacks lands language large last later latest launch layer layout lead leak learn least leaves left legacy let
  level library lifecycle like limit line link lint list literal live load local location lock log logic login long
  longer look lookup loop loses machine made main maintain major make management manual many map mark marker masked
  match matters max may meaningful means measured mechanism memory mention merge message metadata method migration
  minimal minimum minutes mirror mismatch missing mistakes mixed mobile mock mode model modify module more most move
  multiple must mutation name narrow native natural navigation needs negative nested network never new next none
  normal not note nothing notice notification now null number object observed obvious off offer often old older
  omitted once one only open operations optimization optional orchestrator order original other otherwise our out
  outcome output outside over overlap overlay override overwrite own package page pair panel parallel parameter params
  parent parse part partial pass password past path patterns payload pending per performance period permission
  persistence personal phase pick pin pipeline place placeholder plain plan platform plus point policy populated port
  positive possible practices precise preferences prefix present preserved prevent previous primary principles prior
  prioritize priority private problem proceed process produce production profile progress project prompt proper
  property propose props protection protocol provides public pull pure purpose push put quality query question race
  range rate rather rationale raw reach read readable reader ready real reason receives recent recommendation record
  recurring red redirect reduce refactor reference referenced reflect refresh regardless registered registration
  regression rejected related relationships relative release relevant reliable rely remain remember remote remove
  rename render repeat replace repo report repository request required reset resolution resolved resource response
  restart restore result retry returns reusable reuse reveal reverse review rewrite right risk role root round route
  row rule run runtime safe safety same save says scale scan scenario schedule schema scope score screen script search
  second secrets section security see seed selection semantic send sensitive separate sequence sequential
  serialization server serves service session set setup severity shape shared shell shipped short should shown shows
  side signal signature signed significant silently similar simple since single site sits size skill skip small
  snapshot solution some something sort source spacing spawn spec specialized specific specified split stable stack
  staging stale standalone standard start startup state statement static stats status stays step still stop storage
  store strategy strict string strip structure stub style subagent submit success suggest suite summarize summary
  support surface survives swallowed swap switch sync syntax system tab table tag takes target task team technical
  tell template terminal terms test testable text than that the their them theme then there these they thing thinking
  this those thread three threshold through throws tier time timeout timestamp title together toggle token too tool
  top topic total touch trace tracking trailing transform transitions treat tree trigger true truncated trust truth
  try turn twice two type unchanged under understand unique unit unless unnecessary unrelated until unused update
  usage use user utility validation value var variables variant verification verify version very via view violation
  visible visual wait wants warning was wastes watch way web well were what when whenever where whether which while
  who whole whose why will window wired with within without words work workflow worth would wrap wrapper write written
  wrong yet you your yourself zero
`;
