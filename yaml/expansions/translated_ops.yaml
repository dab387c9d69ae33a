# The ops that only Paddle's own translation of a legacy program has.
version: 1
expansions:
  - {ops: feed, use: feed_as_data}
  - {ops: builtin.slice, use: list_element_by_split}
