"""A small list of names, and workbooks to put lists in."""

import io
import zipfile

import openpyxl

NAMES = ("pobi", "김철수", "jun")
TABLE = [["번호", "이름", "팀"], [1, "pobi", "a"], [2, "김철수", "b"], [3, "jun", "c"]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def edited(book, old, new, shared_strings=None):
    """The workbook with a change to the XML of its first sheet."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(stream, "w", 8) as target:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part
                part = part.replace(old, new)
            if not (shared_strings and name == "xl/sharedStrings.xml"):
                target.writestr(name, part)
        if shared_strings:
            target.writestr("xl/sharedStrings.xml", shared_strings)
    return stream.getvalue()


def ods(*rows):
    """An OpenDocument sheet that ends, as LibreOffice's do, with a vast run of empty cells."""
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    rows = [*rows, ods_row('<table:table-cell table:number-columns-repeated="1024"/>', 1_048_000)]
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces} xmlns:calcext="urn:calcext"><office:body>'
            f'<office:spreadsheet><table:table table:name="List">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return stream.getvalue()


def ods_row(cells, repeat=1):
    return f'<table:table-row table:number-rows-repeated="{repeat}">{cells}</table:table-row>'


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"
