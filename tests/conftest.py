import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def browser():
    """Chromium under Playwright. It lasts one module, since its event loop would block others' in this thread."""
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not chromium:
        pytest.skip("Install Chromium (apt install chromium), or name it in CHROMIUM.")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture
def page(browser):
    """A tab on which a script's error, or anything that the security policy blocks, fails the test."""
    faults = []
    with browser.new_context() as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(str(error)))
        tab.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield tab
    assert faults == []


@pytest.fixture
def axe():
    """Gives the accessibility violations that axe-core finds on a tab."""
    script = Path(__file__).parents[1] / ".venv/axe/node_modules/axe-core/axe.min.js"
    if not script.exists():
        pytest.skip("Run `make axe`, which needs npm.")

    def violations(tab):
        tab.evaluate(script.read_text(encoding="utf-8"))
        found = tab.evaluate("axe.run({preload: false})")["violations"]
        return [(one["id"], [node["html"][:120] for node in one["nodes"]]) for one in found]

    return violations


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FORBID_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("Tests were skipped, and FORBID_SKIPS is set.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
