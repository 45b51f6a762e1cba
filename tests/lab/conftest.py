import pytest

from exactquiz.lab.experiment import Settings, run_lab
from exactquiz.lab.sheet import lab_sheet


@pytest.fixture(scope="session")
def lab_run():
    return run_lab(Settings(3, "moons", 1, 3))


@pytest.fixture(scope="session")
def sheet(lab_run):
    return lab_sheet(lab_run)
