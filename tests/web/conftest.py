import os
import threading
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest
from sqlalchemy import make_url

from exactquiz.items.bank import Bank
from exactquiz.web import server
from exactquiz.web.app import create_app
from exactquiz.web.classroom.site import ClassSite
from exactquiz.web.origins import Origins
from exactquiz.web.practice import MENU, practice_router
from exactquiz.web.shelf import Shelf
from kit import write
from serving_kit import Classroom, hand_out

EVERY_TYPE = """
    title: Every type of part, with $x^2$
    tags: [a-sample]
    params: {n: 'randint(3, 9)'}
    prompt: Take $n = {{ n }}$.
    parts:
      third:
        ask: Give $n/7$.
        answer: n / 7
        hint: Divide by seven.
        solution: The working is here.
        mistakes: {upside-down: {answer: 7 / n + 10, feedback: 'It is $\\frac{n}{7}$.'}}
      counts: {ask: Count to three., type: vector, answer: '[1, 2, 3]'}
      grid: {ask: Give the grid., type: matrix, answer: '[[1, 2], [3, 4]]'}
      gaps: {ask: Give the column., type: matrix, answer: '[[1], [1 / 0]]'}
      colours: {ask: Name them., type: set, answer: '{"red", "dark blue"}'}
      square: {ask: Square $x$., type: formula, variables: [x], answer: x ** 2}
      pick: {ask: Pick one., type: choice, shuffle: false, options: {a: {text: First}, b: {text: Second, correct: true}}}
      ticks:
        ask: Tick the true ones.
        type: select
        shuffle: false
        options: {a: {text: Aye, correct: true}, b: {text: Nay}, c: {text: Yea, correct: true}}
      rank: {ask: Sort., type: order, shuffle: false, options: {a: {text: Big}, b: {text: Small}}, answer: '[b, a]'}
      why: {ask: Explain., type: text, answer: The model prose.}
      last: {ask: Give five., answer: 5}
"""


@contextmanager
def _serving(app):
    with server.listen("127.0.0.1", 0) as listener:
        address, running = server.address_of(listener), server.server_for(app)
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=address, headers={"Accept": "text/html"}, trust_env=False, timeout=60) as client:
                client.get("/static/icon.svg")
                yield client
        finally:
            running.should_exit = True
            thread.join()


@pytest.fixture
def serve():
    """Runs an application on a free port of loopback, and gives an HTTP client whose `base_url` is its address."""
    with ExitStack() as stack:
        yield lambda app: stack.enter_context(_serving(app))


@pytest.fixture(scope="session")
def own_bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    write(folder / "samples/every-type.yaml", EVERY_TYPE)
    write(folder / "samples/not-yaml.yaml", "title: [")
    write(folder / "samples/never-drawn.yaml", "title: <b>Never</b>\nrequire: [1 > 2]\nparts: {a: {ask: Q, answer: 1}}")
    return folder


@pytest.fixture(scope="module")
def practice(own_bank):
    """A client of a practice server that has the shipped bank and `own_bank`."""
    with _serving(create_app([practice_router(Shelf(Bank([own_bank])))], Origins(), MENU)) as client:
        yield client


@contextmanager
def _postgres_database():
    address = os.environ.get("TEST_POSTGRES")
    if not address:
        pytest.skip("Install PostgreSQL (apt install postgresql), and run `bash .ci/with-postgres make test`.")
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(address).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, here):
    """The address of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        yield f"sqlite:///{here / 'class.sqlite'}"
    else:
        with _postgres_database() as address:
            yield address


@pytest.fixture
def classroom(here):
    """Hands out a quiz with these settings to three students, and serves it."""
    with ExitStack() as stack:

        def start(settings="", database=None, **options):
            hand_out(settings, **options)
            site = ClassSite(Path("answers_keys"), "week", database, "http://class.test", Origins(), (here / "bank",))
            room = stack.enter_context(site.room())
            return Classroom(stack.enter_context(_serving(site.app(room))), room)

        yield start
