"""What a position is worth without searching. The search uses only `evaluator` and `tracking`."""
