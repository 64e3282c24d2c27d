"""`hanpan serve`."""

import errno
import socket
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from hanpan.cli.options import common_options, database_location, whole_number
from hanpan.locale import _
from hanpan.text.safety import excerpt

if TYPE_CHECKING:
    from hanpan.web.address import Address
    from hanpan.web.limits import Limits


def _origin(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """The URL as a browser gives it in Origin."""
    if url is None:
        return None
    try:
        parts = urlsplit(url.strip().lower())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        usual_port = {"http": 80, "https": 443}[parts.scheme]
    except (ValueError, KeyError):
        host = ""
    if not host or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise click.BadParameter(_("Give a scheme and a host alone: https://games.example.org"))
    name = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{name}" + ("" if port in (None, usual_port) else f":{port}")


def _limits(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> "Limits":
    from hanpan.web.limits import Limits

    try:
        return Limits.model_validate(dict(setting.split("=") for setting in given))
    except ValueError:
        raise click.BadParameter(
            _(
                "Give NAME=N, with N from 1 up and one of these names: {names}",
                names=", ".join(Limits.model_fields),
            )
        ) from None


@click.command(
    "serve",
    help=_("Play both games in the browser, with no accounts and nothing to install."),
    epilog=_("To let phones on your network join: hanpan serve --host 0.0.0.0"),
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help=_("Where to listen. By default, only this computer can connect."),
)
@click.option(
    "--port",
    type=whole_number(0, 65535),
    default=8000,
    metavar="N",
    help=_("The port: 8000 by default, or 0 for any free one."),
)
@click.option(
    "--public-url",
    metavar="URL",
    callback=_origin,
    help=_("The address that people use, if a proxy stands in front."),
)
@click.option(
    "--proxy",
    "proxies",
    metavar="ADDRESS",
    multiple=True,
    help=_("A proxy on another computer, whose X-Forwarded-For is to be believed."),
)
@click.option(
    "--limit",
    "limits",
    metavar="NAME=N",
    multiple=True,
    callback=_limits,
    help=_("Change one of the server's limits."),
)
@click.option(
    "--forget-owners", is_flag=True, help=_("Shut out the browsers that used a private link.")
)
@common_options
def command(
    host: str,
    port: int,
    public_url: str | None,
    proxies: tuple[str, ...],
    limits: "Limits",
    forget_owners: bool,
) -> None:
    from hanpan.phrases.store import describe_store_error
    from hanpan.store import StoreError, open_store
    from hanpan.web import server
    from hanpan.web.address import Address

    try:
        with _listen(host, port) as listener, open_store(database_location()) as store:
            bound, port = listener.getsockname()[:2]
            address = Address(bound if bound == "0.0.0.0" else host, port, public_url)
            if forget_owners:
                store.visitors.forget_owners()
            _announce(address, server.new_owner_link(store, address))
            if not server.serve(listener, store, address, limits, ["127.0.0.1", "::1", *proxies]):
                raise click.exceptions.Exit(1)
    except StoreError as error:
        raise click.ClickException(describe_store_error(error)) from None


def _listen(host: str, port: int) -> socket.socket:
    from hanpan.web.connections import listen

    try:
        return listen(host, port)
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            cause = _("Port {port} is in use. Choose another with --port.", port=port)
        else:
            cause = _(
                "Can't listen on '{host}', port {port}: {cause}",
                host=excerpt(host),
                port=port,
                cause=getattr(error, "strerror", None) or error,
            )
        raise click.ClickException(cause) from None


def _announce(address: "Address", owner_link: str) -> None:
    print(_("hanpan is at {url}", url=address.own_url))
    if address.local_only:
        print(_("Only this computer can open it. To let others join, add --host 0.0.0.0"))
    else:
        print(_("The address to share: {url}", url=address.share_url))
    print(_("Your console games are behind this private link. Keep it to yourself:"))
    print(f"  {owner_link}")
    print(_("Ctrl-C stops the server. Every game is saved."), flush=True)
