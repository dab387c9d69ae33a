# Folding is tried before any other expansion, so this file comes before those in expansions/.
version: 1
expansions:
  - {ops: all, use: known_result}
  - {ops: all, use: empty_result}
  - {ops: all, use: known_operands}
