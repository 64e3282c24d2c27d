"""Writing a ZIP archive of text files, without holding a whole file in memory."""

import io
import time
import zipfile
from collections.abc import Iterable

File = tuple[str, Iterable[str]]
"""A name in the archive, and its text in pieces."""


def zip_bytes(files: Iterable[File]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, pieces in files:
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as file:
                file.writelines(piece.encode() for piece in pieces)
    return data.getvalue()
