"""`hanpan completion`."""

import os

import click
from click.shell_completion import get_completion_class

from hanpan.cli.options import common_options
from hanpan.locale import _

# Older releases of click don't serve PowerShell.
_SHELLS = [name for name in ("bash", "zsh", "fish", "powershell") if get_completion_class(name)]


@click.command(
    "completion",
    help=_("Print the Tab completion script for a shell: by default, the one in $SHELL."),
    epilog=_('Example, for ~/.bashrc: eval "$(hanpan completion bash)"'),
)
@click.argument("shell", type=click.Choice(_SHELLS, case_sensitive=False), required=False)
@common_options
@click.pass_context
def command(context: click.Context, shell: str | None) -> None:
    shell = shell or os.environ.get("SHELL", "").rpartition("/")[2]
    completion = get_completion_class(shell)
    if completion is None:
        raise click.UsageError(_("Name the shell: {shells}.", shells=", ".join(_SHELLS)))
    print(completion(context.find_root().command, {}, "hanpan", "_HANPAN_COMPLETE").source())
