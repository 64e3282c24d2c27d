"""The base of refusals that name one of several faults."""

from enum import Enum
from typing import Generic, TypeVar

_Fault = TypeVar("_Fault", bound=Enum)


class FaultError(Exception, Generic[_Fault]):
    """Nothing has changed. `facts` fill in the sentence that `phrases` has for the fault."""

    def __init__(self, fault: _Fault, **facts: object) -> None:
        super().__init__(fault, facts)
        self.fault = fault
        self.facts = facts
