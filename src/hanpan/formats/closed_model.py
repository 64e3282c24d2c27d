"""The base of the JSON objects in which an unknown field is refused."""

from itertools import islice

from pydantic import BaseModel, ConfigDict, model_validator

MOST_UNKNOWN_FIELDS = 10  # that are reported


class ClosedModel(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _with_few_unknown_fields(cls, given: object) -> object:
        """pydantic makes an error of each, which takes a hundred times the memory of its text."""
        fields = cls.model_fields
        if not isinstance(given, dict) or len(given) <= len(fields) + MOST_UNKNOWN_FIELDS:
            return given
        known = (name for name in fields if name in given)
        unknown = islice((name for name in given if name not in fields), MOST_UNKNOWN_FIELDS)
        return {name: given[name] for name in (*known, *unknown)}
