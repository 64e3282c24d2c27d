import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import hanpan, program


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_the_shell_is_named_or_found(shell):
    script = hanpan("completion", env={"SHELL": f"/usr/bin/{shell}"}).out
    assert f"_HANPAN_COMPLETE={shell}_complete" in script
    assert hanpan("completion", shell.upper()).out == script


def test_an_unknown_shell():
    assert "bash, zsh, fish" in hanpan("completion", env={"SHELL": "/bin/csh"}, status=2).err


@pytest.mark.skipif(sys.platform != "linux", reason="needs bash 4.4")
@pytest.mark.parametrize(
    ("words", "offered"),
    [("ch", "chess"), ("chess --res", "--resume"), ("chess --rules s", "standard")],
)
def test_bash_completes(words, offered):
    script = f"""eval "$(hanpan completion bash)"
        COMP_WORDS=(hanpan {words}); COMP_CWORD={len(words.split())}
        _hanpan_completion hanpan; echo "${{COMPREPLY[@]}}" """
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run([program("bash"), "-c", script], env=env, capture_output=True, text=True)
    assert done.stdout.strip() == offered
