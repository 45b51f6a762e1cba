"""The secret that class sheets are drawn from. It lies with the keys, and only `quiz generate` reads it."""

import hmac
import json
import re
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from exactquiz.errors import Place, QuizError
from exactquiz.files import read_text, write_atomically
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.sheet import ID_LENGTH

RESTORE_SECRET = "Restore the `secret` file that they were made with. Marking works without it."


@dataclass(frozen=True)
class Secret:
    value: bytes = field(repr=False)

    def _derive(self, *context: object) -> str:
        return hmac.new(self.value, json.dumps(context).encode(), "sha256").hexdigest()

    @property
    def fingerprint(self) -> str:
        """Tells one secret from another, and reveals neither."""
        return self._derive("fingerprint")[:16]

    def seed(self, assignment: str, seed: int, student: str) -> int:
        return int(self._derive("seed", assignment, seed, student), 16)

    def sheet_id(self, assignment: str, student: str, digest: str) -> str:
        """Other numbers give another id, yet nobody can test a guessed answer against it."""
        return self._derive("id", assignment, student, digest)[:ID_LENGTH]


def secret_path(keys: KeysFolder) -> Path:
    return keys.path / "secret"


def read_secret(keys: KeysFolder) -> Secret | None:
    path = secret_path(keys)
    if not path.exists():
        return None
    text = read_text(path, 1_000).strip()
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise QuizError("The secret is damaged.", "Restore it from a backup.", Place(str(path)))
    return Secret(bytes.fromhex(text))


def new_secret(keys: KeysFolder) -> Secret:
    secret = Secret(secrets.token_bytes(32))
    write_atomically(secret_path(keys), secret.value.hex() + "\n", private=True)
    return secret
