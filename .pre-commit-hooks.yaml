- id: memtend
  name: memtend
  description: Checks the agent memory that this repository holds.
  entry: memtend check --repo --quiet
  language: node
  # A commit that touches no note can still break one, by moving the file that it names.
  always_run: true
  pass_filenames: false
