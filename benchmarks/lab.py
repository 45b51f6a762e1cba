"""The lab's test accuracy over many seeds, and the time that `quiz lab` takes. docs/lab.md quotes the output."""

import resource
import statistics
import subprocess
import sys
import tempfile

from exactquiz.lab.data import DATASETS
from exactquiz.lab.experiment import Settings, run_lab
from exactquiz.solvers.rates import accuracy

SEEDS = range(101)


def command_seconds(seed: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "from exactquiz.cli.lab import command; command()", f"--seed={seed}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    print(f"quiz lab: {statistics.median(map(command_seconds, range(5))):.2f} s of CPU, median of 5")
    for dataset in DATASETS:
        runs = (run_lab(Settings(seed, dataset, 1, 3)) for seed in SEEDS)
        shares = sorted(float(accuracy(run.test.matrix(run.threshold))) for run in runs)
        print(f"{dataset}: median {statistics.median(shares):.1%}, lowest {shares[0]:.1%}, highest {shares[-1]:.1%}")


if __name__ == "__main__":
    main()
