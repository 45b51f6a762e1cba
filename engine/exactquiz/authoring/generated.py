"""The files of the repository that are generated. `make generated` runs this module in the checkout."""

from pathlib import Path

from exactquiz.authoring.reference import catalogue, solver_reference
from exactquiz.authoring.schemas import schema_files
from exactquiz.files import write_atomically


def generated_files() -> dict[str, str]:
    schemas = {f"schema/{name}": text for name, text in schema_files().items()}
    return schemas | {"docs/solvers.md": solver_reference(), "docs/catalogue.md": catalogue()}


if __name__ == "__main__":
    for name, text in generated_files().items():
        write_atomically(Path(name), text)
