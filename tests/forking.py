"""Runs `vitrina` in a fork of a process that has imported it, which halves a command's cost."""

import multiprocessing
import os
import runpy
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

STREAMS = ("stdin", "stdout", "stderr")
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["vitrina.cli", __name__])


def run_vitrina(arguments, env, cwd, input, timeout):
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in STREAMS]
        files[0].write_text(input)
        child = FORKS.Process(target=_become_command, args=(arguments, env, cwd, files))
        child.start()
        child.join(timeout)
        if child.is_alive():
            child.kill()
            raise TimeoutError(f"vitrina {arguments} took over {timeout} s")
        return CompletedProcess(arguments, child.exitcode, *map(Path.read_text, files[1:]))


def _become_command(arguments, env, cwd, files):
    for number, file in enumerate(files):
        os.dup2(os.open(file, os.O_RDWR | os.O_CREAT), number)
    sys.stdin = os.fdopen(0)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = ["vitrina", *arguments]
    runpy.run_module("vitrina", run_name="__main__")
