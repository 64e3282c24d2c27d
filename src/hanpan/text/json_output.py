"""JSON for people and other programs: letters stay as they are, and no control is left raw."""

import json
from collections.abc import Callable
from typing import Any

from hanpan.text.safety import printable_json


def json_text(
    value: object, *, indent: int | None = None, default: Callable[[Any], object] | None = None
) -> str:
    return printable_json(json.dumps(value, ensure_ascii=False, indent=indent, default=default))
