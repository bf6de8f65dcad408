// Runs "memtend hook" from the PATH. Where there is none, it says once how to install it, and troubles no session.
const fs = require('node:fs');
const path = require('node:path');

const isWindows = process.platform === 'win32';

function sayHowToInstall() {
  const folder = process.env.CLAUDE_PLUGIN_DATA;
  const mark = folder && path.join(folder, 'told-how-to-install');
  if (mark && fs.existsSync(mark)) return;
  const systemMessage =
    'The memtend plugin needs the memtend command on your PATH. In a clone of memtend, run: npm ci && npm install --global .';
  console.log(JSON.stringify({ systemMessage }));
  if (!mark) return;
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(mark, '');
}

function runHook(command) {
  const script = fs.realpathSync(command);
  if (script.endsWith('.js')) {
    // npm links the command to its script, and running that here spares a second start of Node.
    process.argv = [process.execPath, script, 'hook'];
    require(script);
  } else {
    const options = { stdio: 'inherit', shell: isWindows };
    require('node:child_process').spawnSync(isWindows ? `"${command}"` : command, ['hook'], options);
  }
}

// A relative entry would let a repository supply the command.
const command = (process.env.PATH ?? '')
  .split(path.delimiter)
  .filter((folder) => path.isAbsolute(folder))
  .map((folder) => path.join(folder, isWindows ? 'memtend.cmd' : 'memtend'))
  .find((file) => fs.existsSync(file) && fs.statSync(file).isFile());

if (command) runHook(command);
else if (process.argv[2] === 'start') sayHowToInstall();
