"""Times `quiz export` beside its peers, and measures its memory. Needs the `bench` extra, and a Unix."""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
VARIANTS = 2_000
REPEATS = 3


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def measured(*command: object) -> Usage:
    """The CPU time and peak memory of a whole process."""
    process = subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def ours(target: str, variants: int, out: Path) -> Usage:
    options = ["--to", target, "--variants", variants, "--seed", 1, "--out", out]
    return measured(Path(sys.executable).with_name("quiz"), "export", HERE / "exercise.yaml", *options)


def main() -> None:
    compileall.compile_dir(HERE.parent / "engine", quiet=1)  # As installing a wheel does, and the peers have.
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        for target, peer in (("canvas", "text2qti"), ("moodle", "moocloze")):
            theirs = (sys.executable, HERE / "export_peers.py", peer, VARIANTS, out)
            runs = [(ours(target, VARIANTS, out), measured(*theirs)) for _ in range(REPEATS)]
            own, other = map(min, zip(*runs, strict=True))
            print(
                f"{VARIANTS:,} variants to {target}: {own.seconds:.2f} s, {peer} {other.seconds:.2f} s; "
                f"{own.seconds / other.seconds:.2f} times its time, {other.seconds / own.seconds:.2f} times its speed"
            )
            large = ours(target, 10 * VARIANTS, out)
            print(f"  peak memory: {own.megabytes:.0f} MB, and {large.megabytes:.0f} MB at {10 * VARIANTS:,} variants")


if __name__ == "__main__":
    main()
