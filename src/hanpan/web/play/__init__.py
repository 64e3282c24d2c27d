"""Games in progress: who may do what, and how a change is stored and then made known."""
