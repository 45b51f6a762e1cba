import re
import signal
import socket
import subprocess
import sys

import httpx

from kit import bad_input


def test_it_serves_on_loopback_logs_no_path_and_stops_on_ctrl_c(here):
    # A test run in the background inherits an ignored SIGINT.
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); from exactquiz.cli.main import quiz; quiz()"
    arguments = [sys.executable, "-c", start, "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            address = re.fullmatch(r"Serving practice at (http://127\.0\.0\.1:\d+/)\n", process.stdout.readline())[1]
            assert httpx.get(f"{address}check", trust_env=False, timeout=60).status_code == 200
            process.send_signal(signal.SIGINT)
            assert process.stdout.read() == "Press Ctrl-C to stop.\n"
            assert process.wait() == 0
        finally:
            process.kill()
    assert list(here.iterdir()) == []


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use. Stop the program" in bad_input("serve", "--port", port)


def test_a_missing_extra_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_multipart", None)
    assert "needs the `web` extra" in bad_input("serve")


def test_a_missing_bank_is_explained(here):
    assert "not a folder" in bad_input("serve", "--bank", "gone")
