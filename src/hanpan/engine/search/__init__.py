"""The tree search. `root.Searcher` is its checked edge; nothing else here validates arguments."""
