"""The report as one HTML page, which needs no other file, no network and no script."""

from html import escape
from importlib.resources import files

from hanpan.chess import Color
from hanpan.console.review import drawings, summary
from hanpan.console.review.subject import Subject
from hanpan.engine.review import Review, ReviewedMove
from hanpan.locale import _, current_language
from hanpan.phrases.chess import side_name
from hanpan.phrases.review import describe_swing, explain, format_move, judgement_name

PAGE_END = "</main></body></html>\n"


def page_start() -> str:
    title = escape(_("Game review"))
    styles = files("hanpan.console.review").joinpath("page.css").read_text("utf-8")
    return (
        f'<!doctype html>\n<html lang="{current_language()}"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy"'
        " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"<title>{title}</title>\n<style>\n{styles}</style></head>\n"
        f"<body>{drawings.shared_drawings()}\n<main><h1>{title}</h1>\n"
    )


def page_section(subject: Subject, review: Review) -> str:
    parts = [_element("h2", subject.title()), _element("p", subject.caption(review), "note")]
    if review.moves:
        parts += _findings(subject, review)
    else:
        parts.append(_element("p", _("This game has no moves to review.")))
    return "\n".join(["<section>", *parts, "</section>\n"])


def _findings(subject: Subject, review: Review) -> list[str]:
    anchor, flipped = f"game-{subject.number}", subject.player is Color.BLACK
    parts = [
        _table(subject, review),
        _element("h3", _("White's winning chances")),
        drawings.draw_graph(review, anchor),
        _element("h3", _("The moves")),
        f'<p class="moves">{" ".join(_listed(move, anchor) for move in review.moves)}</p>',
    ]
    if not review.marked():
        return [*parts, _element("p", _("No inaccuracies, mistakes or blunders were found."))]
    points = review.turning_points(subject.player)
    others = [move for move in review.marked() if move not in points]
    key = _("The dashed red arrow is the move played, and the green one is the better move.")
    for heading, moves in ((_("Turning points"), points), (_("Other marked moves"), others)):
        if moves:
            parts += [_element("h3", heading), _element("p", key, "note")]
            parts += [_card(move, anchor, flipped) for move in moves]
    return parts


def _table(subject: Subject, review: Review) -> str:
    rows = ["<td></td>" + "".join(_element("th", heading) for heading in summary.headings())]
    for color in Color:
        side, name = side_name(color), subject.name(color)
        cells = "".join(_element("td", figure) for figure in summary.figures(review, color))
        rows.append(_element("th", side if name == side else f"{name} ({side})") + cells)
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def _listed(move: ReviewedMove, anchor: str) -> str:
    text = escape(format_move(move, numbered=move.color is Color.WHITE or move.ply == 1))
    if move.judgement is None:
        return f"<span>{text}</span>"
    return f'<a class="{move.judgement}" href="#{anchor}-{move.ply}">{text}</a>'


def _card(move: ReviewedMove, anchor: str, flipped: bool) -> str:
    assert move.judgement
    lines = _element("dt", _("Better")) + _element("dd", summary.better_line(move), "better")
    if move.after.line:
        lines += _element("dt", _("After the move played")) + _element(
            "dd", summary.refutation(move)
        )
    heading = f"{format_move(move)} {judgement_name(move.judgement)}"
    sentences = (_element("p", text) for text in (describe_swing(move), explain(move)) if text)
    return (
        f'<article id="{anchor}-{move.ply}">{drawings.draw_board(move, flipped)}<div>'
        f"{_element('h4', heading, move.judgement)}{''.join(sentences)}<dl>{lines}</dl>"
        "</div></article>"
    )


def _element(tag: str, text: str, style: str = "") -> str:
    attribute = f' class="{style}"' if style else ""
    return f"<{tag}{attribute}>{escape(text)}</{tag}>"
