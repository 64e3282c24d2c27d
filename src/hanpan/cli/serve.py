"""`hanpan serve`."""

import click

from hanpan.cli.options import common_options
from hanpan.locale import _


@click.command(help=_("Play both games in the browser."))
@click.option("--host", default="127.0.0.1")
@click.option("--port", type=click.IntRange(0, 65535), default=8000)
@common_options
def command(host: str, port: int) -> None:
    import uvicorn

    from hanpan.web.address import Address
    from hanpan.web.app import create_app
    from hanpan.web.limits import Limits

    uvicorn.run(create_app(Address(host, port), Limits()), host=host, port=port, access_log=False)
