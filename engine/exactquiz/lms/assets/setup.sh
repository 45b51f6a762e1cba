#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"

# Ubuntu 22.04's python3 is 3.10, but its own archive has python3.11 too.
python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || python=python3.11
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ca-certificates "$python-venv"
fi

"$python" -m venv "$root/venv"
"$root/venv/bin/python" -m pip install --no-cache-dir --only-binary :all: --requirement "$root/source/requirements.txt"

# An autograder that cannot mark should fail here, and not in front of a student.
PYTHONPATH="$root/source" "$root/venv/bin/python" -P -m exactquiz.lms.gradescope.run "$root" --check
