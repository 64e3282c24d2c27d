"""Help pages that fit the terminal in Korean too."""

import re
from collections.abc import Iterable

import click

_FILLER = "\0"


class WideHelpFormatter(click.HelpFormatter):
    """click wraps by counting characters, so a filler stands in for Hangul's second column."""

    def write_text(self, text: str) -> None:
        super().write_text(_padded(text))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        super().write_dl([(term, _padded(text)) for term, text in rows], col_max, col_spacing)

    def getvalue(self) -> str:
        return super().getvalue().replace(_FILLER, "")


def _padded(text: str) -> str:
    return re.sub("[가-힣ㄱ-ㅣ]", rf"\g<0>{_FILLER}", text)
