import { CHECKS } from '../../../checks/list.ts';
import { checkNamed } from '../../../checks/selection.ts';
import { exampleLines, explanationOf } from '../../reports/explanation.ts';
import { type Line, line, styled } from '../../styled.ts';
import { type Call, say } from '../host.ts';

export function explain(call: Call): number {
  const [id] = call.operands;
  if (id === undefined) {
    const width = Math.max(...CHECKS.map((check) => check.id.length));
    say(call, [
      ...CHECKS.map((check) => [
        styled(check.id.padEnd(width + 2), 'bold'),
        styled(check.severities[0].padEnd(9), check.severities[0]),
        styled(check.title),
      ]),
      [],
      line('"memtend explain <check>" says more.'),
    ]);
    return 0;
  }
  const check = checkNamed(id);
  const off = `"--skip ${id}"; "severity": { "${id}": "off" } in memtend.json; <!-- memtend-ignore ${id} --> before a block; or <!-- memtend-ignore-file ${id} -->.`;
  const section = ([title, text]: readonly [string, string]): Line[] => [
    [],
    [styled(`${title}: `, 'bold'), styled(text)],
  ];
  say(call, [
    [styled(check.id, 'bold'), styled(`  ${check.title} (${check.severities.join(', ')})`)],
    ...explanationOf(check).flatMap(section),
    ...exampleLines(check).map((text) => line(text)),
    ...section(['Switch it off', off]),
  ]);
  return 0;
}
