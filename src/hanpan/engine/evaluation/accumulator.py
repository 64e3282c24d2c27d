"""A vector of 16-bit numbers, one for each hidden unit. `accumulator.pxd` has it for C."""

WIDTH = 512

Accumulator = int  # the numbers are packed into one long integer, so that one addition sums them
