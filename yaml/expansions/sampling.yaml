# Random draws, from uniform numbers.
version: 1
expansions:
  - {ops: multinomial, use: multinomial_by_running_sums}
