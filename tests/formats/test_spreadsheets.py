import io

import openpyxl
import pytest

from hanpan.formats.spreadsheets import escape_cell, xlsx_bytes


@pytest.mark.parametrize(
    "cell", ["=1+1", "+A1", "-2", "@SUM", " =1", "＝1", "\tx", "007", "1/2", "1e5", "3-4", "MAR1"]
)
def test_what_a_spreadsheet_would_run_or_rewrite_is_marked_escape_cell(cell):
    assert escape_cell(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["pobi", "김철수", "42", "a=b", "May", "2pac"])
def test_the_rest_is_left_alone(cell):
    assert escape_cell(cell) == cell


def test_markup_and_formulas_stay_text_in_xlsx():
    names = ["<b>x</b>", "<r>x</r>", "<r>&</r>", "=1+1", 'O"Neil', "007"]
    sheet = openpyxl.load_workbook(io.BytesIO(xlsx_bytes([names, names]))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [(name, "s") for name in names]
