# The faults of the fusion passes that the predictor runs with oneDNN on.
version: 1
destinations:
  onednn_fusions:
    cures:
      - ops: [concat, stack]
        use: copy_merged_reshapes
        fault: with oneDNN on, the predictor rejects a list that holds a reshape of a transpose
