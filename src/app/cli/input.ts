/** Standard input, to its end or until it is over `limit` bytes. A terminal gives nothing. */
export function readInput(limit: number): Promise<Buffer> {
  const { stdin } = process;
  const chunks: Buffer[] = [];
  let length = 0;
  return new Promise((resolve) => {
    const finish = (): void => {
      stdin.destroy();
      resolve(Buffer.concat(chunks));
    };
    if (stdin.isTTY) return finish();
    stdin.on('end', finish).on('error', finish);
    stdin.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) finish();
    });
  });
}
