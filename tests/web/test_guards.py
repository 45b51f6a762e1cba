import logging

import pytest
from fastapi import APIRouter

from exactquiz import limits
from exactquiz.web.app import create_app
from exactquiz.web.origins import Origins, public_origin
from exactquiz.web.rates import RateLimit
from exactquiz.web.refusals import Refusal
from kit import refusal

ITEM = "/practice/every-type?seed=1"


def bare_app(origins):
    router = APIRouter()
    router.api_route("/echo", methods=["GET", "POST"])(lambda: "heard")
    router.post("/echo/reading")(lambda: "read")
    router.get("/fault/{token}")(lambda: 1 / 0)
    return create_app([router], origins, {})


@pytest.mark.parametrize("path", ["/", ITEM, "/static/site.js", "/nowhere", "/practice/not-yaml?seed=1"])
def test_every_response_has_the_headers(practice, path):
    headers = practice.get(path, headers={"Sec-Fetch-Site": "none"}).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["form-action"] == "'self'"
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("no-referrer", "nosniff")
    assert (headers["cache-control"] == "no-store") != path.startswith("/static")


def test_a_browser_that_must_send_its_origin_still_sends_no_path(practice):
    assert practice.get("/").headers["referrer-policy"] == "strict-origin"


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/openapi.json", "/topics/none", "/check/", "/static/none"])
def test_missing_pages_are_friendly(practice, path):
    response = practice.get(path)
    assert (response.status_code, "<h1>There is no such page</h1>" in response.text) == (404, True)


def test_head_is_answered(practice):
    response = practice.head("/")
    assert (response.status_code, response.content) == (200, b"")


def test_a_program_is_refused_in_json(practice):
    response = practice.delete("/check", headers={"Accept": "*/*"})
    assert (response.status_code, response.json()["error"]) == (405, "This request cannot be answered")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "null"}, 200),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:9000"}, 403),
        ({"Host": "rebound.example", "Sec-Fetch-Site": "same-origin", "X-Forwarded-Host": "localhost"}, 421),
        ({"Host": "localhost.rebound.example"}, 421),
    ],
)
def test_who_may_post(practice, headers, status):
    assert practice.post(ITEM, headers=headers).status_code == status


def test_behind_a_proxy(serve):
    client = serve(bare_app(Origins(public=public_origin("https://Quiz.example/"))))
    assert client.post("/echo", headers={"Host": "quiz.example", "Origin": "https://quiz.example"}).status_code == 200
    assert client.post("/echo", headers={"Origin": "https://quiz.example"}).status_code == 200
    assert "--public-url" in client.get("/echo", headers={"Host": "other.example"}).text
    assert "no path" in refusal(public_origin, "https://quiz.example/maths")


def test_an_open_server_answers_to_any_name(serve):
    assert serve(bare_app(Origins(is_private=False))).get("/echo", headers={"Host": "lab-pc"}).status_code == 200


def test_a_body_is_limited_whether_or_not_it_states_its_length(practice):
    most = b"x" * limits.REQUEST_BYTES
    assert practice.post(ITEM, content=most).status_code == 200
    for content in (most + b"x", iter([most, b"x"])):
        response = practice.post(ITEM, content=content)
        assert (response.status_code, "The limit is 6,000,000 bytes" in response.text) == (413, True)


def test_a_damaged_or_endless_form_is_refused(practice):
    damaged = practice.post("/check", content=b"junk", headers={"Content-Type": "multipart/form-data; boundary=b"})
    endless = practice.post(ITEM, data={str(number): "1" for number in range(limits.FORM_FIELDS + 1)})
    for response in (damaged, endless):
        assert (response.status_code, "This form cannot be read" in response.text) == (400, True)


def test_typing_does_not_use_up_submissions(serve, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_BY_ADDRESS", 2)
    client = serve(bare_app(Origins()))
    *allowed, refused = (client.post("/echo/reading") for _ in range(3))
    assert [response.status_code for response in (*allowed, refused)] == [200, 200, 429]
    assert "2 requests a minute from one address" in refused.text
    assert 0 < int(refused.headers["retry-after"]) <= 30
    assert client.post("/echo").status_code == 200


def test_a_rate_is_earned_back_and_kept_by_key():
    now = [0]
    rate = RateLimit(2, "link", lambda: now[0])
    for now[0], key in [(0, "a"), (0, "a"), (0, "b"), (30, "a"), (75, "a")]:
        rate.spend(key)
    with pytest.raises(Refusal) as caught:
        rate.spend("a")
    assert caught.value.headers == {"Retry-After": "15"}


def test_a_fault_is_logged_without_its_path(serve, caplog):
    client = serve(bare_app(Origins()))
    with caplog.at_level(logging.ERROR):
        response = client.get("/fault/s3cret")
    assert (response.status_code, "The fault is not yours." in response.text) == (500, True)
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in response.text
    assert "s3cret" not in caplog.text
